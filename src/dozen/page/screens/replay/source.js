/** Where a replay comes from: a finished table, or a record's file. */

/** @import { TableApi } from "../../net/api.js" */
/** @import { Table } from "../../lib/types.js" */
import { Refusal, request } from "../../net/api.js";

/**
 * @typedef {object} Source
 * @property {string} key tells it from any other
 * @property {(route: "replay" | "review" | "rules" | "print", query?: Record<string, number>) => Promise<any>} ask
 * @property {number | null} reader the seat of whoever is looking, if they are known to have played
 * @property {TableApi | null} api
 * @property {Table | null} table which knows who sat there
 */

/** @param {TableApi} api @returns {Promise<Source>} */
export async function tableSource(api) {
  /** @type {Table} */
  const table = await request("GET", api.path, { token: api.token }).catch((error) => {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
    api.token = null; // anyone may watch a replay
    return request("GET", api.path);
  });
  return { key: api.id, ask: (route, query) => api.get(asked(route, query)), reader: table.seat, api, table };
}

/** @param {{key: string, bytes: ArrayBuffer}} record @returns {Source} */
export function fileSource({ key, bytes }) {
  const body = new Blob([bytes]);
  return {
    key,
    ask: (route, query) => request("POST", `/api/${asked(route, query)}`, { body }),
    reader: null,
    api: null,
    table: null,
  };
}

/** @param {string} route @param {Record<string, number>} [query] */
function asked(route, query) {
  const pairs = Object.entries(query ?? {}).map(([key, value]) => [key, `${value}`]);
  return query ? `${route}?${new URLSearchParams(pairs)}` : route;
}
