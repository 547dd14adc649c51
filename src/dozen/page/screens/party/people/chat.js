/** The chat's lines, and the ways to add one. */

/** @import { Visit } from "../state/types.js" */
import { h } from "../../../lib/dom.js";
import { control } from "../../../lib/forms.js";
import { t, tp } from "../../../lib/language/translate.js";
import { requestId } from "../../../net/api.js";
import { onDevice } from "../state/people.js";

const reactionNames = () => ({
  "👏": t("Applause"),
  "😂": t("Laughter"),
  "😮": t("Surprise"),
  "😭": t("Tears"),
  "👍": t("Thumbs up"),
});

/** @param {Visit} visit */
export function chatLines({ chat, table }) {
  const lines = chat.lines.toReversed().map(({ n, member, name, text }) => {
    const words = h("bdi", { class: Object.hasOwn(reactionNames(), text) && "reaction" }, text);
    const props = { "data-key": n, class: onDevice(table, member) && "own" };
    return h("p", props, h("b", null, name), words);
  });
  return h("div.chat-lines", { role: "log", "aria-label": t("Chat lines"), tabindex: 0 }, lines);
}

/** @param {Visit} visit */
export function chatForm({ chat, catalogue }) {
  const { typed, sayings } = chat.draft;
  const say = (/** @type {string} */ text) => chat.say({ text, request_id: requestId() });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const text = chat.draft.typed.trim();
    chat.type("");
    if (text) say(text);
  };
  const input = h("input.grow", {
    "aria-label": t("Say something"),
    value: typed,
    maxlength: catalogue.limits.chat,
    autocomplete: "off",
    oninput: (/** @type {Event} */ event) => chat.type(control(event).value),
  });
  const reactions = Object.entries(reactionNames()).map(([sign, name]) =>
    h("button.round", { "aria-label": name, title: name, onclick: () => say(sign) }, sign),
  );
  return [
    sayings.map(({ text }) => h("p.small.muted", null, tp("Sending: {text}", { text: h("bdi", null, text) }))),
    h("div.reactions", { role: "group", "aria-label": t("Reactions") }, reactions),
    h("form.row", { onsubmit }, input, h("button.primary", null, t("Send"))),
  ];
}
