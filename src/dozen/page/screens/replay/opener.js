/** Opening a record's file, and opening it again after a reload. */

import { reasonOf, Refusal } from "../../net/api.js";
import { h, icon } from "../../lib/dom.js";
import { fileButton, kindOf, refuseFile, refuseKind } from "../common/files.js";
import { showReplay } from "./replay.js";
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
      await showReplay(app, fileSource(record));
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 422)) return refuseFile(reasonOf(error));
      if (kind === "text") return refuseKind(file, kind, "record");
      return refuseFile(`${file.name} is a record, but ${flawIn(error.message)}`);
    }
    // The tab's history keeps it through a reload, and Back returns to the games.
    return history.pushState({ record }, "", FRAGMENT);
  };
  return fileButton("button.quiet", open, icon("open"), h("span", null, "Open a record"));
}

/** The record that was open at this address, if any. */
export function keptRecord() {
  const record = location.hash === FRAGMENT && history.state?.record;
  return record ? fileSource(record) : null;
}

/** The server's reasons name the record's keys, for those who write programs. @param {string} reason */
function flawIn(reason) {
  if (reason.includes("newer than"))
    return "a newer Dozen made it. Whoever runs this one needs to upgrade it.";
  if (reason.includes("no game")) return "of a game that this Dozen doesn't have.";
  const move = reason.match(/moves\[(\d+)\]/)?.[1];
  let flaw = "it is damaged";
  if (reason.includes("cut short")) flaw = "part of it is missing or damaged";
  else if (move) flaw = `move ${Number(move) + 1} in it can't be played`;
  return `${flaw}. Download it again, or ask for another copy.`;
}
