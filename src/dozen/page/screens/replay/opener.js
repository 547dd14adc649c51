/** Opening a record's file, and opening it again after a reload. */

import { reasonOf, Refusal } from "../../net/api.js";
import { h, icon } from "../../lib/dom.js";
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
        `${file.name} is too long for this page, which opens records of up to ${largest >> 20} MB. ` +
          "In a terminal, “dozen replay” opens longer ones.",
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
  return fileButton("button.quiet", open, icon("open"), h("span", null, "Open a record"));
}

/** The server's sentence names the record's keys, for those who write programs. @param {string} name @param {Refusal} refusal */
function flawIn(name, { code, body }) {
  if (code === "newer_record")
    return `${name} is a record, but a newer Dozen made it. Whoever runs this one needs to upgrade it.`;
  if (code === "unknown_game") return `${name} is a record, but of a game that this Dozen doesn't have.`;
  let flaw = `${name} is a record, but it is damaged.`;
  if (code === "cut_short") flaw = `${name} is a record, but part of it is missing or damaged.`;
  if (code === "bad_recorded_move") flaw = `${name} is a record, but move ${body.move + 1} in it can't be played.`;
  return `${flaw} Download it again, or ask for another copy.`;
}
