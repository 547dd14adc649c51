/** How this page reaches its tables, and where its screens are. No other module knows either. */

/**
 * @param {string} path under `/api/`
 * @param {RequestInit} init
 * @returns {Promise<Response>}
 */
export function send(path, init) {
  return fetch(path, init);
}

/** @param {string} path under `/api/` @returns {WebSocket} */
export function openSocket(path) {
  return new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
}

/** The addresses of the page's own screens. A `#fragment` may follow any of them. */
export const pages = {
  home: "/",
  invent: "/invent",
  /** @param {string} id */
  table: (id) => `/t/${id}`,
  /** The id of the table in the address bar, if there is one. */
  tableHere: () => location.pathname.match(/^\/t\/([^/]+)/)?.[1],
};

/** Whether friends can be sent a link. A static site needs a relay for that. */
export const canInvite = /** @type {boolean} */ (true);

/** Whether other devices can reach the table on show. On the static site, its host chooses. */
export function isShared() {
  return true;
}

/** On the static site, this browser's seats at tables that a friend's browser holds. @returns {{id: string, address: string, visited: number}[]} */
export function friendsTables() {
  return [];
}

/** On the static site, which has no server: where its licences are. */
export const standalone = /** @type {{licences: string} | null} */ (null);

/** Leave this screen for a table's. @param {string} address */
export function goToTable(address) {
  location.assign(address);
}
