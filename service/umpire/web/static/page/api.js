// Calls to the service that this page came from, wherever it is mounted.

const PATIENCE_MS = 20_000;

/** The service refused a request, and would do so again. */
export class Refusal extends Error {
  /** @param {{detail: string, errors?: import("./schema.js").Fault[]}} problem */
  constructor(problem) {
    super(problem.detail);
    this.faults = problem.errors ?? [{ pointer: "", detail: problem.detail }];
  }
}

export const urlOf = (path) => new URL(`.${path}`, document.baseURI).href;

export const get = (path) => call(path, {});

export function post(path, request) {
  const headers = { "Content-Type": "application/json" };
  return call(path, { method: "POST", headers, body: JSON.stringify(request) });
}

async function call(path, options) {
  const response = await fetch(urlOf(path), {
    ...options,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return response.json();
  if ([409, 422].includes(response.status)) throw new Refusal(await response.json());
  throw new Error(`HTTP status ${response.status}`);
}
