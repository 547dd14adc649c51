/** The shapes that the server sends. Its /docs says what each field means. */

// Derived by tests/engine/test_shapes.py from engine/text/shapes.py and api/messages/shapes.py.
/**
 * @typedef {Transfer|Move|Note|Shown|Shuffle|RoundStart|RoundEnd} Entry
 * @typedef {{name: string, number: number|null, suit: string, symbol: string, text: string,
 * copies: number, colour: string, title: string, index: string, mark: string, paint: string,
 * ink: string}} Face
 * @typedef {{id: string, label: string, layout: string, owner: number|null, face_up: boolean,
 * depth: number, size: number, cards: string[], numbers?: number[], cell?: number[],
 * known?: string[]}} Zone
 * @typedef {{move: string, label: string, cards: string[], zone: string|null, role: string,
 * parts: string[], ends_batch: boolean, sources?: (string|null)[], short?: string,
 * question?: string}} Choice
 * @typedef {{name: string, label: string, text: string, owner: number|null}} Value
 * @typedef {{label: string, seats: number[], move: string|null, words_of: number|null}} Row
 * @typedef {{title: string, rows: Row[]}} Sheet
 * @typedef {{place: number, progress: string, repeats_score: boolean, behind: string,
 * this_round?: string}} Standing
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
 * @typedef {{n: number, text: string, kind: "move", seat: number, move: string, role?: string,
 * bubble?: string, trial?: Trial}} Move
 * @typedef {{n: number, text: string, kind: "note", seat: number, name: string,
 * count?: number}} Note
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
 * @typedef {{name: string|null, member: number|null, bot: string|null, online: boolean,
 * stand_in: boolean}} Sitter
 * @typedef {{name: string, bot: string|null, status: "in"|"asked"|"out"|"left", removed: boolean,
 * vote: string|null, online: boolean, away: boolean, nudged: boolean, guests: number[],
 * seat: number|null, points: number, place: number|null, games: number, wins: number,
 * character: string|null}} Member
 * @typedef {{member: number, place: number, points: number}} Placing
 * @typedef {{table: string, game: string, title: string, places: Placing[]}} NightResult
 * @typedef {{link: string|null, stage: "open"|"vote"|"picked"|"rematch"|"podium", quick: boolean,
 * bot: string, games: number, results: NightResult[], host: number, members: Member[]}} Night
 * @typedef {{id: string, status: "waiting"|"playing"|"over"|"abandoned", game: string,
 * title: string, playing: boolean}} Current
 * @typedef {{n: number, member: number, guests: number[]}} Claim
 * @typedef {{id: string, is_night: boolean, current: Current, host: number, deputy: number|null,
 * in_charge: number, hints: boolean, locked: boolean, members: Member[], claims: Claim[],
 * can: ("lead"|"deal"|"abandon"|"own")[], can_answer: number[], can_nudge: number[],
 * your_claim: number|null}} Party
 * @typedef {{person: number, guest: number, seat: number|null, plays: boolean}} Sharer
 * @typedef {{seat: number, state: "possible"|"asked"|"refused", waiting: number[]}} Slip
 * @typedef {{n: number, member: number, seat: number|null, name: string, text: string}} ChatLine
 * @typedef {{id: string, game: string, title: string, options: Record<string,
 * boolean|number|string|null>, status: "waiting"|"playing"|"over"|"abandoned", seats: Sitter[],
 * sides: number[][]|null, host: number|null, spectators: number,
 * pace: "slow"|"normal"|"fast"|"instant"|"whenever", timer: number|null, rematch: string|null,
 * rematch_by: number|null, party: Party, night: Night|null, code: string, member: number|null,
 * device: Sharer[], can_replace: number[]}} Company
 * @typedef {{version: number, seat: number|null, slip: Slip|null, seconds_left: number|null,
 * timed_out: boolean, bot_moved: boolean, can_take_back: boolean, can_hint: boolean,
 * view: View|null, words: Record<string, string>, log: Entry[], log_length: number,
 * seconds_to_doubt?: number, more_log?: boolean, fresh?: boolean, chat?: ChatLine[]}} Play
 * @typedef {{id: string, game: string, title: string, options: Record<string,
 * boolean|number|string|null>, status: "waiting"|"playing"|"over"|"abandoned", seats: Sitter[],
 * sides: number[][]|null, host: number|null, spectators: number,
 * pace: "slow"|"normal"|"fast"|"instant"|"whenever", timer: number|null, rematch: string|null,
 * rematch_by: number|null, party: Party, night: Night|null, code: string, member: number|null,
 * device: Sharer[], can_replace: number[], version: number, seat: number|null, slip: Slip|null,
 * seconds_left: number|null, timed_out: boolean, bot_moved: boolean, can_take_back: boolean,
 * can_hint: boolean, view: View|null, words: Record<string, string>, log: Entry[],
 * log_length: number, seconds_to_doubt?: number, more_log?: boolean, fresh?: boolean,
 * chat?: ChatLine[]}} Table
 */
// End of the derived types.

/** @typedef {boolean | number | string | null} Setting */

/**
 * @typedef {{moves: string[], label: string, why: string, cards: string[], text: string,
 * gain: number | null, version: number}} Hint
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {"flag" | "number" | "choice" | "seat"} kind
 * @property {string} [label] which a game that an earlier release kept lacks
 * @property {string[]} [labels] of its choices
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

/** @typedef {"sweep" | "sparkle" | "swirl" | "slam" | "burst"} Effect */

/**
 * @typedef {{felt: string, back: string, trim: string, emblem: string, scenery: string,
 * zones: Record<string, string>, moments: {on: string, effect: Effect, words: string, least: number}[],
 * chain: string, threat: string, quiet: boolean}} Look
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
 * @property {Look} look
 * @property {"light" | "medium" | "heavy" | null} [weight] how much there is to learn
 * @property {string[]} [also_called]
 * @property {string | null} [mild_title] for the family setting
 * @property {string | null} [mild_id] what then stands for it in an address
 * @property {{name: string, level: string, players: number[]}[]} [own_bots] the host's, that play it
 * @property {boolean} [pad] whether it has a score pad
 * @property {[fewest: number, most: number] | null} [best_with]
 * @property {string | null} [start_here] why a newcomer might begin with it
 */

/** @typedef {{id: string, name: string, level: number, habit: string, glad: string, sore: string}} Character */

/**
 * @typedef {object} Catalogue
 * @property {Game[]} games
 * @property {{name: string, level: string, number: number, also: string[]}[]} bots
 * @property {Character[]} cast
 * @property {string[]} paces
 * @property {boolean} [family] whether the server asks for mild titles
 * @property {{name: number, chat: number, words: number, timer: number[], record: number}} limits
 */

export {};
