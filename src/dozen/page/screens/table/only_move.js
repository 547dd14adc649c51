/** Plays a move that has no alternative, for a player who has asked for that. */

/** @import { Part } from "./part.js" */
import { settings } from "../../lib/settings.js";
import { forcedChoice } from "../../lib/view.js";

/** Time to see what is about to be played. */
const GLANCE_MS = 700;

/** @returns {Part} */
export function onlyMove() {
  return {
    // After Undo nothing has been acted out, and the move that was taken back is left alone.
    shown({ table, screen }, entries) {
      const choice = settings.playForced && entries.length > 0 && forcedChoice(table);
      if (!choice) return;
      setTimeout(() => {
        const { table: latest, turn, isBehind } = screen.now;
        const isUntouched = latest.version === table.version && !isBehind && !turn.work && !turn.staged.length;
        if (isUntouched && !screen.gather("notice").some(Boolean)) screen.take({ type: "choice", choice });
      }, GLANCE_MS * screen.tempo);
    },
  };
}
