/** Dialogs and passing messages. */

/** @import { Child } from "./dom.js" */
import { h, iconButton, kept, mount } from "./dom.js";
import { t } from "./language/translate.js";

const TOAST_MS = 5000;
/** Outside a form, a tick or a choice takes effect at once. */
const LOST_ON_CLOSING = "form *, textarea, input:not([type=checkbox], [type=radio], [type=range])";

/**
 * Show a modal dialog, which leaves the page when it closes.
 * @param {string | (() => string)} title a function, if the language may change while it is open
 * @param {(Child | (() => Child))[]} content a function is a view, and is drawn at each redraw
 */
export function openDialog(title, ...content) {
  const [heading, body] = [h("h2"), h("div.dialog-body")];
  const close = iconButton("close", "", { onclick: () => dialog.close() });
  const dialog = h("dialog", null, h("div.dialog-head", null, heading, close), body);
  const label = () => {
    dialog.ariaLabel = heading.textContent = typeof title === "string" ? title : title();
    close.ariaLabel = close.title = t("Close");
  };
  label();
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("invalid", unfold, true);
  closeOnlyIfMeant(dialog);
  document.body.append(dialog);
  mount(body, () => content.map(partOfDialog), typeof title === "string" ? undefined : label);
  dialog.showModal();
  return dialog;
}

/** @param {Child | (() => Child)} part @returns {Child} */
function partOfDialog(part) {
  if (typeof part === "function") return part();
  if (Array.isArray(part)) return part.map(partOfDialog);
  return part instanceof Element ? kept(part) : part;
}

/**
 * A tap outside closes a dialog, unless something was filled in: on a phone, that tap is how people
 * put the keyboard away. Escape and Android's Back are pressed for that too, so they ask first.
 * @param {HTMLDialogElement} dialog
 */
function closeOnlyIfMeant(dialog) {
  let [isFilledIn, isWarned] = [false, false];
  dialog.addEventListener("input", ({ target }) => {
    isFilledIn ||= target instanceof Element && target.matches(LOST_ON_CLOSING);
    isWarned = false;
  });
  dialog.addEventListener("mousedown", ({ target }) => {
    if (target === dialog && !isFilledIn) dialog.close();
  });
  dialog.addEventListener("cancel", (event) => {
    if (event.target !== dialog || !isFilledIn || isWarned) return;
    event.preventDefault();
    isWarned = true;
    toast(t("Press again to close this without finishing it."));
  });
}

/** A wrong field that is folded away would stop its form without a word. @param {Event} event */
function unfold({ target }) {
  if (target instanceof Element) target.closest("details")?.toggleAttribute("open", true);
}

/** Close the dialog that an event happened in. @param {Event} event */
export function closeDialog(event) {
  // By its path, since a redraw may have taken the target away.
  const dialog = event.composedPath().find((each) => each instanceof HTMLDialogElement);
  if (dialog) dialog.close();
  else if (event.target instanceof Element) event.target.closest("dialog")?.close();
}

/** Say something for a few seconds. @param {string} text */
export function toast(text) {
  const note = notice(text);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** Say something above any dialog, until the caller removes it. @param {string} text */
export function notice(text) {
  document.querySelector(".toast")?.remove();
  const note = h("p.toast", { role: "alert", popover: "manual" }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  note.showPopover();
  return note;
}
