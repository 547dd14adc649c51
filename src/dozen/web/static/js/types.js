/** The shapes that the server sends. docs/http.md says what each field means. */

/**
 * @typedef {object} Zone
 * @property {string} id
 * @property {string} label
 * @property {"fan" | "stack" | "spread" | "meld"} layout
 * @property {number | null} owner
 * @property {number} size
 * @property {string[]} cards those that show, the top one last
 * @property {boolean} face_up
 * @property {number} depth how many of a stack's top cards count
 * @property {number[]} [numbers] what each card of a meld stands for
 */

/**
 * @typedef {object} Choice
 * @property {string} move
 * @property {string} label
 * @property {string[]} cards
 * @property {string | null} zone
 * @property {"" | "call" | "catch" | "done" | "suit" | "talk" | "penalize" | "words"} role
 * @property {string[]} parts
 * @property {boolean} ends_batch
 */

/** @typedef {{name: string, label: string, text: string, owner: number | null}} Value */
/** @typedef {{label: string, seats: number[], move: string | null, words_of: number | null}} Row */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {string} deck
 * @property {number} players
 * @property {number | null} seat
 * @property {number | null} to_move
 * @property {number | null} direction
 * @property {number} dealer
 * @property {number} round
 * @property {number | null} rounds
 * @property {string} goal
 * @property {string} score_label
 * @property {number[]} scores
 * @property {boolean} is_over
 * @property {boolean} cut_off
 * @property {number[]} winners
 * @property {string | null} call
 * @property {boolean} race
 * @property {number | null} owes_call
 * @property {string} prompt
 * @property {Choice[]} choices
 * @property {Record<string, string>} refusals
 * @property {Record<string, string>} notes
 * @property {Zone[]} zones
 * @property {Value[]} values
 * @property {{title: string, rows: Row[]} | null} sheet
 * @property {string[]} suggestion
 */

/** @typedef {{n: number, text: string}} Said */
/**
 * @typedef {Said & {kind: "cards" | "deal", from: string, to: string, count: number, cards:
 * string[]}} Transfer
 */
/**
 * @typedef {Said & {kind: "round", round: number, winner: number | null, cards_left: number[],
 * gains: number[], scores: number[]}} RoundEnd
 */
/** @typedef {Said & {kind: "move", seat: number, move: string}} Move */
/**
 * @typedef {Said & ({kind: "note"} | {kind: "start", round: number} | {kind: "shuffle", zone:
 * string})} Happening
 */
/** @typedef {Transfer | RoundEnd | Move | Happening} Entry */

/**
 * @typedef {{name: string | null, bot: string | null, online: boolean, stand_in: boolean}} Sitter
 */
/** @typedef {boolean | number | string | null} Setting */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} title
 * @property {Record<string, Setting>} options
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} version
 * @property {number | null} seat
 * @property {Sitter[]} seats
 * @property {number} host
 * @property {number} spectators
 * @property {string} pace
 * @property {number | null} timer
 * @property {number | null} seconds_left
 * @property {string} game
 * @property {boolean} timed_out
 * @property {boolean} can_take_back
 * @property {number[]} can_replace
 * @property {string | null} rematch
 * @property {View | null} view
 * @property {Record<string, string>} words
 * @property {Entry[]} log
 * @property {boolean} fresh
 */

/** @typedef {{n: number, seat: number | null, name: string, text: string}} ChatLine */
/** @typedef {{moves: string[], label: string, text: string, version: number}} Hint */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {"flag" | "number" | "choice" | "seat"} kind
 * @property {Setting} default
 * @property {string} help
 * @property {number} [low]
 * @property {number} [high]
 * @property {string[]} [choices]
 * @property {{players: number, value: number}} [crowd]
 * @property {string} [needs]
 * @property {boolean} [among_people]
 * @property {string} [namesake]
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string} pitch
 * @property {string} inventor
 * @property {string} deck
 * @property {string[]} cover
 * @property {object} [definition] of an invented game
 * @property {number[]} players
 * @property {number} default_players
 * @property {Option[]} options
 * @property {Record<string, Setting>} quick
 * @property {{quick: number | null, full: number | null}} minutes
 */

/**
 * @typedef {object} Catalogue
 * @property {Game[]} games
 * @property {{name: string, level: string}[]} bots
 * @property {string[]} paces
 * @property {{name: number, chat: number, words: number, timer: number[], record: number}} limits
 */

export {};
