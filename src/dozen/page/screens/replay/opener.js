/** Opening a record's file, and opening it again after a reload. */

import { reasonOf, Refusal } from "../../net/api.js";
import { h, icon } from "../../lib/dom.js";
import { sentences } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import { fileButton, kindOf, refuseFile, refuseKind } from "../common/files.js";
import { fileSource } from "./source.js";

const FRAGMENT = "#record";

/** @param {HTMLElement} app @param {number} largest bytes */
export function recordOpener(app, largest) {
  /** @param {File} file */
  const open = async (file) => {
    const kind = await kindOf(file);
    const mayBeOne = kind === "record" || (kind === "text" && /\.json$/i.test(file.name));
    if (!mayBeOne) return refuseKind(file, kind, "record");
    if (file.size > largest)
      return refuseFile(
        t("{file} is too long for this page, which opens records of up to {n} MB. In a terminal, “dozen replay” opens longer ones.", {
          file: file.name,
          n: largest >> 20,
        }),
      );
    const record = { key: `${Math.random()}`, bytes: await file.arrayBuffer() };
    try {
      const { showReplay } = await import("./replay.js");
      await showReplay(app, fileSource(record));
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 422)) return refuseFile(reasonOf(error));
      if (kind === "text") return refuseKind(file, kind, "record");
      return refuseFile(flawIn(file.name, error));
    }
    // The tab's history keeps it through a reload, and Back returns to the games.
    return history.pushState({ record }, "", FRAGMENT);
  };
  // Translators: a record is the file of a game that was played.
  return fileButton("button.quiet", open, icon("open"), h("span", null, t("Open a record")));
}

/** The server's sentence names the record's keys, for those who write programs. @param {string} file @param {Refusal} refusal */
function flawIn(file, { code, body }) {
  if (code === "newer_record")
    return t("{file} is a record, but a newer Dozen made it. Whoever runs this one needs to upgrade it.", { file });
  if (code === "unknown_game") return t("{file} is a record, but of a game that this Dozen doesn't have.", { file });
  let flaw = t("{file} is a record, but it is damaged.", { file });
  if (code === "cut_short") flaw = t("{file} is a record, but part of it is missing or damaged.", { file });
  if (code === "bad_recorded_move") flaw = t("{file} is a record, but move {n} in it can't be played.", { file, n: body.move + 1 });
  return sentences(flaw, t("Download it again, or ask for another copy."));
}
