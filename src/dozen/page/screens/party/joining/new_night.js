/** Beginning a night, from the lobby. */

/** @import { Catalogue } from "../../../lib/types.js" */
import { openDialog } from "../../../lib/dialog.js";
import { h, icon } from "../../../lib/dom.js";
import { nameField } from "../../../lib/forms.js";
import { sentences } from "../../../lib/language/formats.js";
import { t } from "../../../lib/language/translate.js";
import { settings } from "../../../lib/settings.js";
import { asking, request, requestId } from "../../../net/api.js";
import { takeSeat } from "../../../net/seats.js";
import { canInvite } from "../../../net/transport.js";
import { botsForAll, usualAmong } from "../../setup/bots.js";

/** @param {Catalogue} catalogue */
export function nightButton(catalogue) {
  // Translators: an evening of several games, with points that carry over. Other texts call it "the night".
  return h("button", { onclick: () => planNight(catalogue) }, icon("crown"), t("Game night"));
}

/** @param {Catalogue} catalogue */
function planNight(catalogue) {
  const request_id = requestId();
  const onsubmit = asking(async () => {
    const { name, pace, length } = settings;
    const bot = usualAmong(botsForAll(catalogue));
    const body = { name, bot, pace, quick: length === "quick", cast: true, request_id };
    takeSeat(await request("POST", "/api/nights", { body, repeatable: true }));
  });
  const how = canInvite ? t("One link for the whole evening.") : t("Pass this device round, from game to game.");
  openDialog(
    t("Game night"),
    h("p", null, sentences(how, t("Every game earns points, and the night ends with a podium."))),
    h(
      "form.column",
      { onsubmit },
      nameField(catalogue.limits.name, true),
      h("button.primary", null, t("Begin the night")),
    ),
  );
}
