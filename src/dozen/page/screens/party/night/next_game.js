/** From a finished game to the next. A rematch is dealt once everyone has said yes. */

/** @import { LiveGame } from "../../table/game.js" */
import { asking, TableApi, unless } from "../../../net/api.js";
import { h, patch } from "../../../lib/dom.js";
import { pages } from "../../../net/transport.js";

/** @param {LiveGame} game */
export function nextButton(game) {
  const { table, api, visit } = game;
  const isNight = Boolean(table.night?.link);
  const props = { autofocus: true, "data-key": "next" };
  const isSeated = table.device.some(({ seat }) => seat !== null);
  if (!api.token || !(isSeated || isNight)) {
    const onclick = () => visit?.follow();
    return table.rematch && h("button.primary", { ...props, onclick }, "Watch the next game");
  }
  const words = isNight ? "Next game" : table.rematch ? "Join the next game" : "Rematch";
  return h("button.primary", { ...props, onclick: asking(() => goOn(game, !isNight)) }, words);
}

/** The buttons, and who is asking. They keep themselves up to date. @param {LiveGame} game */
export function nextOffer(game) {
  const offer = h("div.column");
  const draw = () => {
    const { table, api, names } = game;
    const { rematch, rematch_by } = table;
    const asker = table.device.some(({ seat }) => seat === rematch_by) ? null : rematch_by;
    const decline = asking(async () => {
      await answer(rematch ?? "", api, "left");
      location.assign(pages.home);
    });
    const isCompany = table.seats.filter((sitter) => !sitter.bot).length > 1;
    const mayBegin =
      table.device.some(({ seat }) => seat !== null) && isCompany && !rematch && !table.night?.link;
    patch(
      offer,
      asker !== null &&
        h("p.warning", { role: "status" }, names.rich(`{${asker}} asks for another game.`)),
      nextButton(game),
      mayBegin && h("button", { onclick: asking(() => goOn(game, false)) }, "Play something else"),
      asker !== null && api.token && h("button", { onclick: decline }, "No, thanks"),
    );
  };
  draw();
  game.watchers.push(draw);
  return offer;
}

/** @param {LiveGame} game @param {boolean} again */
async function goOn({ api, table, visit }, again) {
  const { id } = await api.post("next", { again });
  if (!table.night?.link) await answer(id, api, "in");
  await visit?.follow();
}

/** It may have gone ahead without us. @param {string} id @param {TableApi} api @param {string} status */
function answer(id, api, status) {
  return new TableApi(id, api.deviceToken).post("night/status", { status }).catch(unless(401, 409));
}
