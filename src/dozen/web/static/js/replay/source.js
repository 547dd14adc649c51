/** Where a replay comes from: a finished table, or a record's file. */

/** @import { TableApi } from "../api.js" */
import { Refusal, request } from "../api.js";

/**
 * @typedef {object} Source
 * @property {(route: "replay" | "review", query: Record<string, number>) => Promise<any>} ask
 * @property {number | null} reader the seat of whoever is looking, if they played
 * @property {TableApi | null} api
 */

/** @param {TableApi} api @returns {Promise<Source>} */
export async function tableSource(api) {
  const { seat } = await request("GET", api.path, { token: api.token });
  return { ask: (route, query) => api.get(`${route}?${encoded(query)}`), reader: seat, api };
}

/** @param {File} file @param {number} largest bytes @returns {Source} */
export function fileSource(file, largest) {
  if (file.size > largest)
    throw new Refusal(`A record is at most ${largest >> 10} KiB, and this file is larger.`, 413);
  return {
    ask: (route, query) => request("POST", `/api/${route}?${encoded(query)}`, { body: file }),
    reader: null,
    api: null,
  };
}

/** @param {Record<string, number>} query */
function encoded(query) {
  return new URLSearchParams(Object.entries(query).map(([key, value]) => [key, `${value}`]));
}
