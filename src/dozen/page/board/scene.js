/** What a board is drawn from. A live table and a replay each make one. */

/** @import { Picking } from "../session/picking.js" */
/** @import { Sitter, View } from "../lib/types.js" */
/** @import { Names } from "../lib/words.js" */

/**
 * @typedef {object} Cast
 * @property {Names} names
 * @property {Record<string, string>} words the free text of the sheet's rows
 * @property {(Sitter & {level: string})[]} sitters empty in a replay
 * @property {Picking | null} picking null if the viewer can't move
 * @property {{ends: number, seconds: number} | null} clock the turn timer
 */

/**
 * @typedef {object} Moment
 * @property {View} view
 * @property {Map<number, string>} bubbles what seats have just said
 */

/** @typedef {Cast & Moment} Scene */

export {};
