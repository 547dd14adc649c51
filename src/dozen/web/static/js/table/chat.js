/** Talk at the table. */

/** @import { ChatLine } from "../types.js" */
/** @import { LiveGame } from "./game.js" */
import { asking } from "../api.js";
import { h, patch } from "../dom.js";
import { sound } from "../sounds.js";

const LONGEST_BUBBLE = 60;

export class Chat {
  #lines = h("div.chat-lines", { role: "log", "aria-label": "Chat lines", tabindex: 0 });
  #warning = h("p.warning.small");
  #latest = -1;

  /** @param {LiveGame} game */
  constructor(game) {
    this.game = game;
    const input = h("input.grow", {
      "aria-label": "Say something",
      maxlength: game.catalogue.limits.chat,
      autocomplete: "off",
    });
    const onsubmit = asking(async () => {
      if (!input.value.trim()) return;
      await game.api.post("chat", { text: input.value });
      input.value = "";
    });
    const form = h("form.row", { onsubmit }, input, h("button.primary", null, "Send"));
    const page = game.board.panel.page("chat", "Chat");
    page.append(
      this.#lines,
      this.#warning,
      game.api.token ? form : h("p.muted", null, "Only players can chat."),
    );
  }

  /** @param {ChatLine[]} lines @param {boolean} isNews false for what was said before connecting */
  add(lines, isNews) {
    const { board, table } = this.game;
    for (const { n, seat, name, text } of lines.filter((line) => line.n > this.#latest)) {
      this.#latest = n;
      this.#lines.prepend(
        h("p", { class: seat === table.seat && "own" }, h("b", null, name), h("bdi", null, text)),
      );
      if (!isNews || seat === null || seat === table.seat) continue;
      board.stage.say(
        seat,
        text.length > LONGEST_BUBBLE ? `${text.slice(0, LONGEST_BUBBLE)}…` : text,
      );
      board.panel.mark("chat");
      sound("chat");
    }
    this.game.draw();
  }

  /** Where talk costs something, the game's move for it says what. */
  drawWarning() {
    patch(this.#warning, this.game.view.choices.find((choice) => choice.role === "talk")?.label);
  }
}
