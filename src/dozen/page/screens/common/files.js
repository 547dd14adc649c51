/** Asking for a file, and saying what a wrong one is and where it opens. */

/** @import { Child } from "../../lib/dom.js" */
import { asking } from "../../net/api.js";
import { notice, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { control } from "../../lib/forms.js";
import { sentences } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import { pages } from "../../net/transport.js";

/** @typedef {"record" | "game file"} Wanted */
/** @typedef {Wanted | "export" | "empty" | "report" | "comments" | "picture" | "recording" | "pdf" | "text" | "other"} Kind */

const GLANCE_BYTES = 64 * 1024;
const SLOW_MS = 700;

/**
 * A button that asks for a file, and its hidden input. Any file may be picked: a phone greys out
 * the endings that it doesn't know, and messaging apps rename what they carry.
 * @param {"button" | `button.${string}`} selector
 * @param {(file: File) => Promise<unknown>} open
 * @param {Child[]} label
 */
export function fileButton(selector, open, ...label) {
  const onchange = asking(async (event) => {
    const picker = control(event);
    const file = picker.files?.[0];
    if (!file) return;
    /** @type {HTMLElement | undefined} */
    let note;
    const timer = setTimeout(() => (note = notice(t("Opening {file}…", { file: file.name }))), SLOW_MS);
    try {
      await open(file).catch(explainUnread);
    } finally {
      clearTimeout(timer);
      note?.remove();
      picker.value = ""; // so that picking the same file again, once mended, is a change
    }
  });
  const onclick = (/** @type {Event} */ event) => /** @type {HTMLElement} */ (control(event).nextElementSibling).click();
  return [h(selector, { onclick }, ...label), h("input", { type: "file", hidden: true, onchange })];
}

/** What a file seems to be. Only the server can say that it is sound. @param {File} file @returns {Promise<Kind>} */
export async function kindOf(file) {
  const start = await file.slice(0, GLANCE_BYTES).text();
  const end = await file.slice(-GLANCE_BYTES).text();
  // Windows' "Unicode" has a zero after every plain letter.
  const text = `${start}\n${end}`.replaceAll("\0", "");
  if (/"format"\s*:\s*"dozen-rec/.test(text)) return "record";
  if (/"format"\s*:\s*"dozen-games"/.test(text)) return "export";
  if (/"format"\s*:\s*"dozen-(report|comparison)"/.test(text)) return "report";
  if (!start.trim()) return "empty";
  if (/^\s*(title\s*=|\[[a-z_]+\]\s*$)/m.test(text)) return "game file";
  if (file.type.startsWith("image/") || (await createImageBitmap(file).catch(() => null)))
    return "picture";
  if (/^(audio|video)\//.test(file.type)) return "recording";
  if (start.startsWith("%PDF")) return "pdf";
  if (start.includes("\0")) return "other";
  if (!start.replace(/^\s*#.*/gm, "").trim()) return "comments";
  return /\.toml$/i.test(file.name) ? "game file" : "text";
}

/** @param {File} file @param {Kind} kind @param {Wanted} wanted */
export function refuseKind(file, kind, wanted) {
  const is = whatItIs(file.name)[kind];
  if (kind === "record") return refuseFile(is, h("a.button.primary", { href: pages.home }, t("Go to the games")));
  if (kind === "game file") return refuseFile(is, h("a.button.primary", { href: pages.invent }, t("Go to Invent a game")));
  if (kind === "export") return refuseFile(is);
  const opens =
    wanted === "record"
      ? t("This opens the record of a game that was played. “Download the record” saves one at the end of a game.")
      : "This opens a game file, with the rules of an invented game. “Download” saves one from this form."; // the form is in English
  return refuseFile(sentences(is, opens));
}

/** @param {string} file its name @returns {Record<Kind, string>} */
function whatItIs(file) {
  return {
    record: t("{file} is the record of a game that was played. It opens with “Open a record”, in the menu above the list of games.", { file }),
    // Translators: "A file" is on a form that stays in English.
    "game file": t("{file} is a game file, with the rules of an invented game. It opens in “Invent a game”, with the button “A file”.", { file }),
    export: t("{file} holds a browser's games. It opens with “Import games”, at the foot of the page that exported it.", { file }),
    empty: t("{file} is empty.", { file }),
    report: t("{file} is a report from Dozen's lab.", { file }),
    comments: t("{file} is only comments.", { file }),
    picture: t("{file} is a picture.", { file }),
    recording: t("{file} is a sound or a video.", { file }),
    pdf: t("{file} is a PDF.", { file }),
    text: t("{file} is some other text.", { file }),
    other: t("{file} is another program's file.", { file }),
  };
}

/** @param {string} reason @param {Child} [way] to where it does open */
export function refuseFile(reason, way) {
  openDialog(t("That file can't be opened"), h("p.reason", { role: "alert" }, reason), way);
}

/** @param {unknown} error */
function explainUnread(error) {
  if (!(error instanceof DOMException)) throw error;
  refuseFile(t("The browser could not read it. If it is in the cloud, download it first."));
}
