/** How other screens add to the table's: a party, a lesson, a daily deal. */

/** @import { Happening } from "../../board/model/moments.js" */
/** @import { Page } from "../../board/panel.js" */
/** @import { Child, Props } from "../../lib/dom.js" */
/** @import { Catalogue, Entry, View } from "../../lib/types.js" */
/** @import { Names } from "../../lib/words.js" */
/** @import { TableApi } from "../../net/api.js" */
/** @import { Dealt, State } from "../../session/turn.js" */
/** @import { TableScreen } from "./screen.js" */

/**
 * @typedef {object} Now
 * @property {Dealt} table the latest update that has been shown
 * @property {View} view what is on the felt, which may be a staged move or a step of an animation
 * @property {State} turn
 * @property {Names} names
 * @property {Entry[]} log
 * @property {TableApi} api
 * @property {Catalogue} catalogue
 * @property {boolean} isBehind whether more updates wait
 * @property {TableScreen} screen
 */

/** @typedef {{words: Child, card?: string, buttons?: Child}} Note */

/**
 * What a tutor lights up. With `hidesMoves` there is nothing to do but read or watch.
 * @typedef {{move: string | undefined, zone: string | null, hidesMoves: boolean}} Guidance
 */

/**
 * @typedef {object} Part
 * @property {(now: Now) => Child} [buttons] for the bar
 * @property {(now: Now) => Page[]} [pages] for the side panel
 * @property {(now: Now) => Child} [actions] more buttons in the strip
 * @property {(now: Now) => Note | null} [notice] in the prompt's place
 * @property {(now: Now) => Child} [cover] in place of the strip, if it is anything
 * @property {(now: Now) => Child} [aside] beside the table
 * @property {(now: Now) => Guidance} [guide]
 * @property {(now: Now) => Props} [play] more props for the room for play
 * @property {() => string} [occasion] a word for the bar
 * @property {boolean} [isDisplay] nobody touches it, so it has no buttons
 * @property {(now: Now) => Child} [resultHead]
 * @property {(now: Now) => Child} [resultBody]
 * @property {(now: Now) => Child} [resultFoot]
 * @property {boolean} [ownWaysOut] the result has no links but the part's own
 * @property {(now: Now, entries: Entry[]) => unknown} [shown] after each update; the next waits for a promise
 * @property {(now: Now, moment: Happening) => void} [moment] as a big moment is shown
 * @property {(now: Now) => void} [beforeDeal] between a round's summary and the next deal
 */

export {};
