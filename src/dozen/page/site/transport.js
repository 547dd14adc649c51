/** The static site's `net/transport.js`: the same requests and sockets, answered by a Web Worker. */

import { Engine } from "./engine.js";
import { release } from "./release.js";

const ROOT = new URL("../../", import.meta.url).pathname;
const LOST = 1006;

export const pages = {
  home: ROOT,
  invent: `${ROOT}invent.html`,
  /** @param {string} id */
  table: (id) => `${ROOT}?t=${id}`,
  tableHere: () => new URLSearchParams(location.search).get("t") ?? undefined,
};

export const standalone = { licences: `${ROOT}licences.txt` };

export const canInvite = false;
export const isShared = () => false;

const engine = new Engine(pages.tableHere);
// Afterwards, so that it copies the downloads and does not race them.
engine.ready.then(keepForOffline, () => {});

/** No answer can be lost on the way, so a request has no time limit. @param {string} path @param {RequestInit} init */
export async function send(path, { method = "GET", headers, body }) {
  const written = method === "GET" ? release.answers.indexOf(path) : -1;
  if (written >= 0) return fetch(new URL(`answers/${written}.json`, import.meta.url));
  const token = new Headers(headers).get("Authorization")?.replace("Bearer ", "") ?? "";
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const [status, json] = await engine
    .call("answer", method, path, token, bytes)
    .catch(() => [500, JSON.stringify({ detail: "The games did not load. Load the page again." })]);
  return new Response(json, { status });
}

let sockets = 0;

/** As much of a WebSocket as the page uses. @param {string} path */
export function openSocket(path) {
  const key = ++sockets;
  let isClosed = false;
  const socket = {
    onopen() {},
    /** @param {{data: string}} _ */
    onmessage(_) {},
    /** @param {{code: number, reason: string}} _ */
    onclose(_) {},
    /** @param {string} hello */
    async send(hello) {
      engine.hearers.set(key, (data) => socket.onmessage({ data }));
      const [code, reason] = await engine.call("listen", key, path, hello).catch(() => [LOST, ""]);
      engine.hearers.delete(key);
      socket.onclose({ code, reason });
    },
    close() {
      isClosed = true;
      if (engine.hearers.delete(key)) engine.call("hangUp", key);
    },
  };
  engine.ready.then(
    () => {
      if (isClosed) return;
      socket.onopen();
      engine.expectThought();
    },
    () => {},
  );
  return socket;
}

// A lobby and its table are one document to Back and Forward, even after a reload.
let shown = location.search;
addEventListener("popstate", () => shown === location.search || location.reload());

/** From the lobby, the table takes over this page, whose engine has loaded. @param {string} address */
export function goToTable(address) {
  if (!document.querySelector(".tiles")) return location.assign(address);
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  history.pushState(null, "", address);
  scrollTo(0, 0);
  shown = location.search;
  return void dispatchEvent(new Event("arrive"));
}

function keepForOffline() {
  // There are no service workers without https, and then the site just needs its connection.
  navigator.serviceWorker?.register(`${ROOT}offline.js`).catch(() => {});
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(new URL("..", import.meta.url).href));
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
}
