"use strict";

// The contract's server is "/", but a proxy may have put the service under a path prefix.
const root = new URL(".", location.href).href;

const callThisServer = {
  statePlugins: {
    spec: {
      wrapActions: {
        updateJsonSpec: (update) => (spec) =>
          update({ ...spec, servers: [{ ...spec.servers[0], url: root.slice(0, -1) }] }),
      },
    },
  },
};

SwaggerUIBundle({
  domNode: document.querySelector("main"),
  url: `${root}openapi.json`,
  plugins: [callThisServer],
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  // A link must not be able to swap the contract, and the validator's badge is on another host.
  queryConfigEnabled: false,
  validatorUrl: null,
});
