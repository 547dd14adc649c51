/** Dialogs and passing messages. */

/** @import { Child } from "./dom.js" */
import { h, iconButton } from "./dom.js";

const TOAST_MS = 5000;

/**
 * Show a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = iconButton("close", "Close", { onclick: () => dialog.close() });
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div.dialog-head", null, h("h2", null, title), close),
    h("div.dialog-body", null, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Close the dialog that an event happened in. @param {Event} event */
export function closeDialog(event) {
  if (event.target instanceof Element) event.target.closest("dialog")?.close();
}

/** Say something for a few seconds, above any dialog. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = h("p.toast", { role: "alert", popover: "manual" }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  note.showPopover();
  setTimeout(() => note.remove(), TOAST_MS);
}
