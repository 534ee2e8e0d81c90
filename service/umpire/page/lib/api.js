// Calls to the service that this page came from, wherever it is mounted.

const PATIENCE_SECONDS = 20;

/**
 * @typedef {object} Reply It has exactly one of these.
 * @property {object} [answer]
 * @property {import("./schema.js").Fault[]} [faults] The service refused, and would do so again.
 * @property {string} [failure] Why no answer came. Trying again may bring one.
 */

export const urlOf = (path) => new URL(`.${path}`, document.baseURI).href;

/** @returns {Promise<Reply>} */
export const get = (path) => call(path, {});

/** @returns {Promise<Reply>} */
export function post(path, request) {
  const headers = { "Content-Type": "application/json" };
  return call(path, { method: "POST", headers, body: JSON.stringify(request) });
}

async function call(path, options) {
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  try {
    const response = await fetch(urlOf(path), { ...options, signal });
    if (response.ok) return { answer: await response.json() };
    if (![409, 413, 422].includes(response.status)) {
      return { failure: `The service is busy or out of order (HTTP status ${response.status}).` };
    }
    const { errors, detail } = await response.json();
    return { faults: errors ?? [{ pointer: "", detail }] };
  } catch {
    const late = `No answer came in ${PATIENCE_SECONDS} seconds.`;
    return { failure: signal.aborted ? late : "The service could not be reached." };
  }
}
