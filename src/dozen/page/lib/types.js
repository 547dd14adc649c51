/** The shapes that the server sends. docs/http.md says what each field means. */

// Derived by tests/engine/test_shapes.py from engine/text/shapes.py.
/**
 * @typedef {Transfer|Move|Note|Shown|Shuffle|RoundStart|RoundEnd} Entry
 * @typedef {{id: string, label: string, layout: string, owner: number|null, face_up: boolean,
 * depth: number, size: number, cards: string[], numbers?: number[], known?: string[]}} Zone
 * @typedef {{move: string, label: string, cards: string[], zone: string|null, role: string,
 * parts: string[], ends_batch: boolean}} Choice
 * @typedef {{name: string, label: string, text: string, owner: number|null}} Value
 * @typedef {{label: string, seats: number[], move: string|null, words_of: number|null}} Row
 * @typedef {{title: string, rows: Row[]}} Sheet
 * @typedef {{name: string, number: number|null, suit: string, symbol: string, text: string,
 * copies: number}} Face
 * @typedef {{place: number, progress: string, behind: string}} Standing
 * @typedef {{game: string, title: string, deck: string, faces?: Face[], players: number,
 * sides?: number[][], waiting_for?: number[], seat: number|null, to_move: number|null,
 * race: boolean, direction: number|null, dealer: number, round: number, rounds: number|null,
 * goal: string, score_label: string, scores: number[], standings: Standing[], is_over: boolean,
 * cut_off: boolean, winners: number[], call: string|null, owes_call: number|null,
 * may_owe_call: boolean, prompt: string, hand: string[], moves: string[], choices: Choice[],
 * refusals: Record<string, string>, notes: Record<string, string>, zones: Zone[], values: Value[],
 * sheet: Sheet|null, suggestion: string[]}} View
 * @typedef {{n: number, text: string, from: string, to: string, kind: "cards"|"deal",
 * count: number, cards: string[]}} Transfer
 * @typedef {{card: string, on: string|null, accepted: boolean, out_of_turn: boolean,
 * effects: string[]}} Trial
 * @typedef {{n: number, text: string, kind: "move", seat: number, move: string,
 * trial?: Trial}} Move
 * @typedef {{n: number, text: string, kind: "note", seat: number, name: string}} Note
 * @typedef {{n: number, text: string, kind: "shown", zone: string, seats: number[],
 * card: string|null}} Shown
 * @typedef {{n: number, text: string, kind: "shuffle", zone: string}} Shuffle
 * @typedef {{n: number, text: string, kind: "start", round: number}} RoundStart
 * @typedef {{seat: number, text: string, points: number, holder: number|null, cards: string[],
 * worths: number[]}} Count
 * @typedef {{text: string, words_of: number|null}} Revealed
 * @typedef {{n: number, text: string, kind: "round", round: number, winner: number|null,
 * blocked: boolean, cards_left: number[], gains: number[], scores: number[], counts: Count[],
 * revealed: Revealed[]}} RoundEnd
 */
// End of the derived types.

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
 * @property {number | null} rematch_by
 * @property {Night | null} night
 * @property {{person: number, guest: number, seat: number | null}[]} device
 * @property {{seat: number, state: "possible" | "asked" | "refused", waiting: number[]} | null} slip
 * @property {string | null} code
 * @property {View | null} view
 * @property {Record<string, string>} words
 * @property {Entry[]} log
 * @property {number} log_length
 * @property {boolean} fresh
 */

/**
 * @typedef {{name: string, bot: string | null, status: "in" | "asked" | "out" | "left",
 * vote: string | null, points: number, games: number, wins: number, place: number | null,
 * seat: number | null, online: boolean}} Member
 * @typedef {{table: string, game: string, title: string,
 * places: {member: number, place: number, points: number}[]}} NightResult
 * @typedef {{link: string | null, stage: "open" | "vote" | "picked" | "rematch" | "podium",
 * quick: boolean, bot: string, games: number, results: NightResult[], host: number,
 * members: Member[]}} Night
 */

/** @typedef {{n: number, seat: number | null, member?: number, name: string, text: string}} ChatLine */
/**
 * @typedef {{moves: string[], label: string, why: string, cards: string[], text: string,
 * gain: number | null, version: number}} Hint
 */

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
 * @property {Face[]} [faces] of an own deck
 * @property {boolean} [lesson]
 * @property {object} [definition] of an invented game
 * @property {number[]} players
 * @property {number} default_players
 * @property {Option[]} options
 * @property {Record<string, Setting>} quick
 * @property {{quick: number | null, full: number | null,
 * by_players?: Record<string, Record<number, Record<string, number>>>}} minutes
 * @property {{felt: string}} look
 * @property {"light" | "medium" | "heavy" | null} [weight] how much there is to learn
 * @property {string[]} [also_called]
 * @property {string | null} [mild_title] for the family setting
 * @property {{name: string, level: string, players: number[]}[]} [own_bots] the host's, that play it
 * @property {boolean} [pad] whether it has a score pad
 * @property {[fewest: number, most: number] | null} [best_with]
 * @property {string | null} [start_here] why a newcomer might begin with it
 */

/**
 * @typedef {object} Catalogue
 * @property {Game[]} games
 * @property {{name: string, level: string, number: number, also: string[]}[]} bots
 * @property {string[]} paces
 * @property {boolean} [family] whether the server asks for mild titles
 * @property {{name: number, chat: number, words: number, timer: number[], record: number}} limits
 */

export {};
