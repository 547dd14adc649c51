/** Chooses the screen for the address. */

import { reasonOf, request, TableApi } from "./net/api.js";
import { useMildNames } from "./lib/titles.js";
import { visitLesson } from "./screens/lesson/visit.js";
import { showLobby } from "./screens/lobby/lobby.js";
import { ignoreEchoes } from "./lib/device/double_tap.js";
import { onlyTurnsRules } from "./screens/lobby/rules.js";
import { showProblem } from "./screens/common/problem.js";
import { keptRecord } from "./screens/replay/opener.js";
import { showReplay } from "./screens/replay/replay.js";
import { tableSource } from "./screens/replay/source.js";
import { BIG_SCREEN, showMostlyHand } from "./screens/party/big_screen/offer.js";
import { tokenHere } from "./net/seats.js";
import { Visit } from "./screens/party/visit.js";
import { pages } from "./net/transport.js";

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
  if (!api && fragment.has("daily")) return (await import("./screens/daily/daily.js")).showDaily(app);
  if (!api && fragment.has("pad")) return (await import("./screens/pad/pad.js")).showPad(app, catalogue);
  if (!api && fragment.has("passport")) return (await import("./screens/passport/passport.js")).showPassport(app, catalogue);
  if (!api) return showLobby(app, catalogue);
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
