/** Chooses the screen for the address, and loads its code. */

/** @import { Catalogue } from "./lib/types.js" */
import { guardDoubleTaps } from "./lib/device/double_tap.js";
import { speakWhenAllowed } from "./lib/device/speech.js";
import { t } from "./lib/language/translate.js";
import { changeSettings, settings } from "./lib/settings.js";
import { reasonOf, Refusal, TableApi } from "./net/api.js";
import { openCatalogue } from "./net/languages.js";
import { tokenHere } from "./net/seats.js";
import { pages } from "./net/transport.js";
import { showProblem } from "./screens/common/problem.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
/** Whether the screen on show deals with a change of fragment itself. @type {(event: HashChangeEvent) => boolean} */
let follows = () => false;

/** @returns {Promise<(catalogue: Catalogue) => unknown>} what shows the screen */
async function load() {
  const id = pages.tableHere();
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (fragment.has("family")) changeSettings({ family: true }); // as whoever sent the invitation has
  const api = id ? new TableApi(id, tokenHere(id, fragment.get("token"))) : null;
  const record = fragment.has("record") && history.state?.record;
  if (record || (api && fragment.has("replay"))) {
    const [{ showReplay }, { fileSource, tableSource }] = await Promise.all([
      import("./screens/replay/replay.js"),
      import("./screens/replay/source.js"),
    ]);
    if (api && !record) (await import("./screens/party/replay_call.js")).listenForCalls(api);
    return async () => showReplay(app, api && !record ? await tableSource(api) : fileSource(record));
  }
  if (fragment.has("learn")) {
    const { visitLesson } = await import("./screens/lesson/visit.js");
    return (catalogue) => visitLesson(app, catalogue, fragment, api);
  }
  if (api) {
    const { Visit } = await import("./screens/party/visit.js");
    return (catalogue) => new Visit(app, api, catalogue, fragment);
  }
  if (fragment.has("daily")) return (await import("./screens/daily/daily.js")).showDaily.bind(null, app);
  if (fragment.has("pad")) return (await import("./screens/pad/pad.js")).showPad.bind(null, app);
  if (fragment.has("passport")) return (await import("./screens/passport/passport.js")).showPassport.bind(null, app);
  const [{ showLobby }, { onlyTurnsRules }] = await Promise.all([
    import("./screens/lobby/lobby.js"),
    import("./screens/lobby/rules.js"),
  ]);
  follows = onlyTurnsRules;
  return (catalogue) => showLobby(app, catalogue);
}

/** A page that was open while its server was upgraded asks for files that have gone. @param {unknown} error */
function failToLoad(error) {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type !== "reload") return void location.reload();
  reportError(error);
  return () => showProblem(app, t("This page could not be loaded. Check your connection."), true);
}

async function arrive() {
  try {
    // A language's words come while the screen's code does, so they delay nothing.
    const [show, catalogue] = await Promise.all([load().catch(failToLoad), openCatalogue()]);
    await show?.(catalogue);
  } catch (error) {
    showProblem(app, reasonOf(error), error instanceof Refusal && error.code === "unreached");
  }
}

guardDoubleTaps();
speakWhenAllowed(() => settings.speech);
addEventListener("hashchange", (event) => follows(event) || location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("arrive", arrive); // at a new address, without a new page
arrive();
