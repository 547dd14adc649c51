/** What a board is drawn from. A live table and a replay each make one. */

/** @import { Choice, Sitter, View, Zone } from "../../lib/types.js" */
/** @import { Names } from "../../lib/words.js" */

/**
 * What the viewer has picked and may tap, and where their taps go.
 * @typedef {object} Picking
 * @property {string | null} zone
 * @property {{cards: string[], zone: string | null} | null} hinted
 * @property {(key: string) => boolean} holds
 * @property {(name: string) => boolean} offers
 * @property {(zone: Zone) => ({key: string, isHinted: boolean, tap: () => void} | null)[]} picks by card of a zone on the felt, if it can be picked
 * @property {(zone: Zone) => string} invites what a tap would do, or "" if nothing
 * @property {(key: string, name: string) => void} tapCard
 * @property {(zone: Zone) => void} tapZone
 * @property {(choice: Choice) => void} choose
 * @property {(name: string) => void} read
 */

/**
 * @typedef {object} Cast
 * @property {Names} names
 * @property {Record<string, string>} words the free text of the sheet's rows
 * @property {(Sitter & {level: string, character: string | null})[]} sitters empty in the replay of a file
 * @property {Picking | null} picking null if the viewer can't move
 * @property {{ends: number, seconds: number} | null} clock the turn timer
 */

/** `bubbles` are what seats have just said. @typedef {Cast & {view: View, bubbles: Map<number, string>}} Scene */

export {};
