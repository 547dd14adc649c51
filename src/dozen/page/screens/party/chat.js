/** Talk at the table. A line leaves the field at once, and comes back to it if it can't be sent. */

/** @import { TableApi } from "../../net/api.js" */
/** @import { Catalogue, ChatLine, Table } from "../../lib/types.js" */
/** @import { LiveGame } from "../table/game.js" */
import { reasonOf, requestId } from "../../net/api.js";
import { toast } from "../../lib/dialog.js";
import { h, patch } from "../../lib/dom.js";
import { Unsent } from "../../session/unsent.js";
import { nightDoor } from "./joining/join.js";
import { sound } from "../../lib/device/sounds.js";

const LONGEST_BUBBLE = 60;
const REACTIONS = {
  "👏": "Applause",
  "😂": "Laughter",
  "😮": "Surprise",
  "😭": "Tears",
  "👍": "Thumbs up",
};

/** The lines, and the ways to add one. */
export class ChatBox {
  lines = h("div.chat-lines", { role: "log", "aria-label": "Chat lines", tabindex: 0 });
  sending = h("div.small.muted");
  latest = 0;
  #input;
  #isSending = false;

  /** @param {TableApi} api @param {Catalogue} catalogue @param {Table} table */
  constructor(api, catalogue, table) {
    this.api = api;
    this.own = table.device.map(({ person }) => person);
    const unsent = new Unsent(`chat ${table.night?.link ?? table.id}`, this.own[0] ?? null);
    this.unsent = unsent;
    this.#input = h("input.grow", {
      "aria-label": "Say something",
      value: unsent.kept.typed,
      maxlength: catalogue.limits.chat,
      autocomplete: "off",
      oninput: () => unsent.keep({ typed: this.#input.value }),
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = this.#input.value.trim();
      this.#input.value = "";
      unsent.keep({ typed: "" });
      if (text) this.#say(text);
    };
    const reactions = Object.entries(REACTIONS).map(([sign, name]) =>
      h("button.round", { "aria-label": name, title: name, onclick: () => this.#say(sign) }, sign),
    );
    this.ways = [
      h("div.reactions", { role: "group", "aria-label": "Reactions" }, reactions),
      h("form.row", { onsubmit }, this.#input, h("button.primary", null, "Send")),
    ];
    this.#sendAll();
  }

  /** Returns those that are new, and somebody else's. @param {ChatLine[]} lines */
  add(lines) {
    const fresh = lines.filter((line) => line.n > this.latest);
    const isOwn = (/** @type {ChatLine} */ line) =>
      this.own.includes(line.member ?? line.seat ?? -1);
    for (const line of fresh) {
      this.latest = line.n;
      const words = h(
        "bdi",
        { class: Object.hasOwn(REACTIONS, line.text) && "reaction" },
        line.text,
      );
      this.lines.prepend(h("p", { class: isOwn(line) && "own" }, h("b", null, line.name), words));
    }
    return fresh.filter((line) => !isOwn(line));
  }

  markRead() {
    if (this.latest) this.unsent.keep({ read: this.latest });
  }

  /** @param {string} text */
  #say(text) {
    const { unsent } = this;
    unsent.keep({ sayings: [...unsent.kept.sayings, { text, request_id: requestId() }] });
    this.#sendAll();
  }

  /** One at a time, so that they arrive in order. */
  async #sendAll() {
    const { api, unsent } = this;
    this.#drawSending();
    if (this.#isSending) return;
    this.#isSending = true;
    while (unsent.kept.sayings.length) {
      try {
        await api.post("chat", unsent.kept.sayings[0]);
        unsent.keep({ sayings: unsent.kept.sayings.slice(1) });
      } catch (error) {
        const texts = [...unsent.kept.sayings.map(({ text }) => text), this.#input.value];
        this.#input.value = texts.join(" ").trim();
        unsent.keep({ sayings: [], typed: this.#input.value });
        toast(`Not sent. ${reasonOf(error)}`);
      }
      this.#drawSending();
    }
    this.#isSending = false;
  }

  #drawSending() {
    const { sayings } = this.unsent.kept;
    patch(
      this.sending,
      sayings.map(({ text }) => h("p", null, "Sending: ", h("bdi", null, text))),
    );
  }
}

/** Joining builds the game afresh, which must not shut the chat that was being joined. */
let isJoining = false;

/** A game's Chat page, and the bubbles over its seats. */
export class Chat {
  #warning = h("p.warning.small");

  /** @param {LiveGame} game */
  constructor(game) {
    const { api, catalogue, table, visit, board } = game;
    this.game = game;
    this.box = new ChatBox(api, catalogue, table);
    const door = visit ? [nightDoor(visit, "Join the chat", true)] : [];
    door[0]?.addEventListener("submit", () => (isJoining = true));
    game.watchers.push(() => {
      if (!isJoining || !api.token) return;
      isJoining = false;
      board.panel.open("chat");
    });
    const { lines, sending, ways } = this.box;
    board.panel
      .page("chat", "Chat")
      .append(lines, sending, this.#warning, ...(api.token ? ways : door));
    // Opening the panel redraws only the board.
    board.panel.element.addEventListener("focusin", () => this.draw());
  }

  /** @param {ChatLine[]} lines @param {boolean} isNews false for what was said before connecting */
  add(lines, isNews) {
    const { board } = this.game;
    for (const { n, seat, text } of this.box.add(lines)) {
      if (n > this.box.unsent.kept.read) board.panel.mark("chat");
      if (!isNews) continue;
      const short = text.length > LONGEST_BUBBLE ? `${text.slice(0, LONGEST_BUBBLE)}…` : text;
      if (seat !== null) board.stage.say(seat, short);
      sound("chat");
    }
    this.game.draw();
  }

  draw() {
    const { view, board } = this.game;
    if (board.panel.shows("chat")) this.box.markRead();
    // Where talk costs something, the game's move for it says what.
    patch(this.#warning, view.choices.find((choice) => choice.role === "talk")?.label);
  }
}
