/** Passing something on to a friend: by the device's share sheet, or else by the clipboard. */

import { toast } from "./dialog.js";
import { t } from "./language/translate.js";

/** A browser has a share sheet only over https. */
export const hasShareSheet = () => "share" in navigator;

/** @param {ShareData} data @param {() => void} instead for when there is no sheet, or it won't open */
export async function share(data, instead) {
  if (!hasShareSheet()) return instead();
  // An AbortError is the person's own "cancel".
  return navigator.share(data).catch((error) => error.name === "AbortError" || instead());
}

/** Copy an element's text, and leave it selected in case that fails. @param {Element | null | undefined} element @param {string} done */
export function copy(element, done) {
  if (element instanceof HTMLInputElement) element.select();
  else if (element) getSelection()?.selectAllChildren(element);
  // navigator.clipboard needs https, which a home network lacks.
  toast(document.execCommand("copy") ? done : t("It is selected, for you to copy."));
}
