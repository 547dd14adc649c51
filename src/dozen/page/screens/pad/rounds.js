/** Changing a pad's rounds, when another tab may have changed them too. */

/** @import * as stored from "../../lib/storage/stored.js" */
import { t } from "../../lib/language/translate.js";
import { same } from "../../lib/storage/merges.js";

/** @typedef {NonNullable<ReturnType<typeof stored.pad.get>>} Pad */
/** @typedef {Pad["rounds"][number]} Round */

/** A player with no name is known by their seat. @param {Pick<Pad, "names">} pad */
export function namesOn({ names }) {
  return names.map((name, seat) => name || t("Player {n}", { n: seat + 1 }));
}

/**
 * A new round goes after any that came meanwhile. A correction is only made to the round that
 * was opened.
 * @param {Pad | null} now
 * @param {Pad} opened as it was when the round's form was opened
 * @param {number} at
 * @param {Round | null} round null removes it
 * @returns {{pad: Pad, at: number} | null} null if it would overwrite what another tab has done
 */
export function withRound(now, opened, at, round) {
  if (!now || !same({ ...now, rounds: [] }, { ...opened, rounds: [] })) return null;
  if (at === opened.rounds.length) at = now.rounds.length;
  else if (!same(now.rounds[at], opened.rounds[at])) return null;
  return { pad: { ...now, rounds: now.rounds.toSpliced(at, 1, ...(round ? [round] : [])) }, at };
}
