/**
 * The static site's `net/transport.js`: the same requests and sockets, answered by a Web Worker,
 * or through a relay by the Web Worker of a friend.
 */

/** @import { Outcome } from "./relay/service.js" */
import { askedLanguage, lang } from "../net/asked_language.js";
import { seatsAbroad, visitHere } from "./friends/invitations.js";
import { consent, links } from "./friends/links.js";
import { visit } from "./friends/visiting.js";
import { Home } from "./home.js";
import { nameOf } from "./relay/cipher.js";
import { release } from "./release.js";

const SITE = new URL("../../", import.meta.url);
const ROOT = SITE.pathname;
const FIRST_DEAL_MS = 1500;
/** Without https, a browser has no WebCrypto. */
const relays = isSecureContext ? release.relays : [];
const visiting = visitHere();

/** @param {string} id @param {{invitation: string} | null} at the friend's party that the table is of */
function addressOf(id, at) {
  return `${ROOT}?t=${id}${at ? `&at=${nameOf(at.invitation)}` : ""}`;
}

export const pages = {
  home: ROOT,
  invent: `${ROOT}invent.html`,
  /** @param {string} id */
  table: (id) => addressOf(id, visiting),
  tableHere: () => new URLSearchParams(location.search).get("t") ?? undefined,
};

export const standalone = { licences: `${ROOT}licences.txt` };
export const canInvite = relays.length > 0;

const home = visiting ? null : new Home(relays, pages.tableHere);
const abroad = visiting && visit(visiting, relays).then((service) => ({ ...visiting, service }));
// Afterwards, so that it races neither the downloads nor the first deal. A guest needs none of them.
home?.engine.ready.then(() => setTimeout(keepForOffline, FIRST_DEAL_MS), () => {});

export function friendsTables() {
  return seatsAbroad().map((seat) => ({ id: seat.id, address: addressOf(seat.id, seat), visited: seat.visited }));
}

export function isShared() {
  return home?.isShared ?? true;
}

/** @param {string} path */
function wayTo(path) {
  return abroad ?? /** @type {Home} */ (home).wayTo(path.match(/^\/api\/tables\/([^/?]+)/)?.[1]);
}

/** Whatever answers says when it can't, so a request has no time limit. @param {string} path @param {RequestInit} init */
export async function send(path, { method = "GET", headers, body }) {
  const written = method === "GET" && (await answeredAhead(path));
  if (written) return written;
  const token = new Headers(headers).get("Authorization")?.replace("Bearer ", "") ?? "";
  const [status, json] = await answer(method, path, token, /** @type {string | Blob} */ (body ?? ""));
  return new Response(json, { status });
}

/** What the build wrote down, so that the lobby needs no Python. @param {string} path */
async function answeredAhead(path) {
  const [, address, code = "en"] = path.match(/^(.*?)(?:[?&]lang=([\w-]+))?$/) ?? [];
  const number = release.answers.indexOf(address);
  if (number < 0 || ![...release.languages, "en"].includes(code)) return null;
  // Offline, only the languages that have been used are kept.
  const answer = await fetch(new URL(`../words/${code}/${number}.json`, import.meta.url)).catch(() => null);
  return answer?.ok ? answer : null;
}

/** @param {string} method @param {string} path @param {string} token @param {string | Blob} body @returns {Promise<Outcome>} */
async function answer(method, path, token, body) {
  const address = new URL(path, SITE);
  if (canInvite && home && address.pathname === "/api/share") return home.share(pages.tableHere() ?? "").then(() => [200, "{}"]);
  if (canInvite && home && address.pathname === "/api/new-link") return home.renewLink(pages.tableHere() ?? "").then(() => [200, "{}"]);
  const { service, invitation, party } = await wayTo(path);
  if (!canInvite || !address.pathname.endsWith("/invitation")) return service.answer(method, path, token, body);
  return invitation && party ? links(address, token, { invitation, party, service, relays, site: SITE.href, isHost: !visiting }) : consent(relays);
}

/** As much of a WebSocket as the page uses. @param {string} path */
export function openSocket(path) {
  const closing = new AbortController();
  const socket = {
    onopen() {},
    /** @param {{data: string}} _ */
    onmessage(_) {},
    /** @param {{code: number, reason: string}} _ */
    onclose(_) {},
    /** @param {string} hello */
    async send(hello) {
      const { service } = await wayTo(path);
      const [code, reason] = await service.listen(path, hello, (data) => socket.onmessage({ data }), closing.signal);
      socket.onclose({ code, reason });
    },
    close: () => closing.abort(),
  };
  queueMicrotask(() => socket.onopen());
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
  const folder = new URL("..", import.meta.url).href;
  const tell = () => navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ folder, code: lang() }));
  askedLanguage.addEventListener("change", tell);
  tell();
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
}
