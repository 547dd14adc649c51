/** A game's Chat page. */

/** @import { Part } from "../../table/part.js" */
/** @import { Visit } from "../state/types.js" */
import { classes, h, iconButton } from "../../../lib/dom.js";
import { t } from "../../../lib/language/translate.js";
import { joinForm } from "../joining/join.js";
import { chatForm, chatLines } from "../people/chat.js";

/** @param {Visit} visit @returns {Part} */
export function chatPage(visit) {
  const { chat } = visit;
  return {
    buttons: ({ screen }) => {
      const look = classes({ opener: true, marked: chat.hasUnread && !screen.isShowing("chat") });
      return iconButton("chat", t("Chat"), { class: look, "data-key": "chat", onclick: () => screen.openPanel("chat") });
    },
    pages: ({ view, screen }) => {
      if (screen.isShowing("chat")) chat.markRead();
      const content = () => [
        chatLines(visit),
        // Where talk costs something, the game's move for it says what.
        h("p.warning.small", null, view.choices.find(({ role }) => role === "talk")?.label),
        !visit.api.token && joinForm(visit, t("Join the chat"), true),
        visit.table.member !== null && chatForm(visit),
      ];
      return [{ id: "chat", label: t("Chat"), marked: chat.hasUnread, content }];
    },
  };
}
