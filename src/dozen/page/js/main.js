/** Chooses the screen for the address. */

import { reasonOf, request, TableApi } from "./api.js";
import { useMildNames } from "./comfort/family.js";
import { visitLesson } from "./lesson/visit.js";
import { showLobby } from "./lobby/lobby.js";
import { ignoreEchoes } from "./play/echoes.js";
import { onlyTurnsRules } from "./lobby/rules.js";
import { showProblem } from "./problem.js";
import { keptRecord } from "./replay/opener.js";
import { showReplay } from "./replay/replay.js";
import { tableSource } from "./replay/source.js";
import { BIG_SCREEN, showMostlyHand } from "./screen/offer.js";
import { tokenHere } from "./seats.js";
import { SIDE_ROOMS } from "./solo/doors.js";
import { Visit } from "./table/visit.js";
import { pages } from "./transport.js";

/** @param {HTMLElement} app */
async function route(app) {
  const id = pages.tableHere();
  const fragment = new URLSearchParams(location.hash.slice(1));
  const token = id ? tokenHere(id, fragment.get("token")) : null;
  const catalogue = await request("GET", "/api/games");
  useMildNames(catalogue);
  const record = keptRecord();
  if (record) return showReplay(app, record);
  const api = id ? new TableApi(id, token) : null;
  if (fragment.has("learn")) return visitLesson(app, catalogue, fragment, api);
  if (!api) return (SIDE_ROOMS.get(location.hash) ?? showLobby)(app, catalogue);
  if (fragment.has("replay")) return showReplay(app, await tableSource(api));
  showMostlyHand(fragment.has("hand") || undefined);
  return new Visit(app, api, catalogue, location.hash === BIG_SCREEN);
}

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
ignoreEchoes();
addEventListener("hashchange", (event) => onlyTurnsRules(event) || location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
const arrive = () => route(app).catch((error) => showProblem(app, reasonOf(error)));
addEventListener("arrive", arrive); // at a new address, without a new page
arrive();
