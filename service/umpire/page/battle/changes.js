// The difference between two JSON values, which is how an earlier battle is kept for undo.

import { isObject } from "../lib/schema.js";

/** @typedef {{path: string[], value?: *}} Change With no value, it removes a field. */

/** @returns {Change[]} What makes `from` into `to`. */
export function changes(from, to, path = []) {
  const areLists = Array.isArray(from) && Array.isArray(to) && from.length === to.length;
  if (!areLists && !(isObject(from) && isObject(to)))
    return from === to ? [] : [{ path, value: to }];
  return Object.keys({ ...from, ...to }).flatMap((key) =>
    changes(from[key], to[key], [...path, key]),
  );
}

/** @param {Change[]} list */
export const changed = (value, list) => list.reduce(withChange, value);

function withChange(whole, { path: [key, ...path], value }) {
  if (key === undefined) return value;
  const part = withChange(whole[key], { path, value });
  if (Array.isArray(whole)) return whole.with(key, part);
  const { [key]: old, ...rest } = whole;
  return part === undefined ? rest : { ...whole, [key]: part };
}
