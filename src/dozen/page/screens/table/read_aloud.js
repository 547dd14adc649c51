/** Reads the moves aloud, for a player who has asked for that. */

/** @import { Entry } from "../../lib/types.js" */
/** @import { Part } from "./part.js" */
import { worthALine } from "../../board/model/lines.js";
import { say } from "../../lib/device/speech.js";
import { spelledOut } from "../../lib/language/cards.js";
import { sentences, withFullStop } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import { settings } from "../../lib/settings.js";
import { isMyTurn } from "../../lib/view.js";

/** @returns {Part} */
export function readAloud() {
  let wasMyTurn = false;
  return {
    shown({ table, names }, entries) {
      const isTurnNew = isMyTurn(table.view) && (!wasMyTurn || entries.some((each) => each.text));
      wasMyTurn = isMyTurn(table.view);
      if (!settings.speech) return;
      // Round a shared device everyone hears, so nothing is said that only its holder was shown.
      const isShared = table.device.length > 1;
      const isForAll = (/** @type {Entry} */ entry) =>
        entry.kind === "round" || (entry.kind === "move" && entry.seat !== table.seat);
      const isDiscreet = isShared && table.seat !== null; // under its cover it sees nothing private
      const lines = worthALine(entries).filter((entry) => !isDiscreet || isForAll(entry)).map((entry) => names.fill(entry));
      if (isTurnNew && !isShared) lines.push(sentences(withFullStop(t("Your turn")), names.fill(table.view.prompt)));
      say(...lines.map(spelledOut));
    },
  };
}
