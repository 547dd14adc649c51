/**
 * Everything that this browser stores, each with its default, its check and its merge.
 * Use it as `import * as stored`, and then `stored.seats.get()`, `.update()` or `.watch()`.
 */

/** @import { Check } from "./checks.js" */
/** @import { Merge } from "./merges.js" */
import { tc } from "../language/translate.js";
import { allOf, count, fields, flag, listOf, mapOf, nullable, object, oneOf, optional, or, text, word } from "./checks.js";
import { Entry } from "./entry.js";
import { byKey, keepOurs, same, union } from "./merges.js";

/** Earlier releases had three bots where there are now five levels. */
const LEVELS = new Map([
  ["random", "level:1"],
  ["smart", "level:4"],
  ["search", "level:5"],
]);

/** @type {Check<string>} */
const bot = (value, lose) => LEVELS.get(value) ?? word(value, lose);
const ticket = fields({ id: word, token: word });

// Preferences

const preferences = fields({
  name: or(text, ""),
  language: or(text, ""), // or else the browser's
  theme: or(oneOf("system", "light", "dark"), "system"),
  motion: or(oneOf("system", "full", "reduced"), "system"),
  level: or(bot, "level:2"),
  length: or(oneOf("quick", "full"), "quick"),
  pace: or(oneOf("slow", "normal", "fast", "instant"), "normal"),
  sound: or(flag, true),
  fourColours: or(flag, false),
  confirm: or(flag, false),
  explain: or(flag, true),
  playForced: or(flag, false),
  largePrint: or(flag, false),
  contrast: or(flag, false),
  speech: or(flag, false),
  family: or(flag, false),
  sort: or(oneOf("game", "suit", "rank"), "game"),
});
const USUAL = preferences({}, () => {});

export const settings = new Entry("settings", {
  // Translators: each "stored" text is the {what} of "This browser could not keep {what}." and its like.
  label: () => tc("stored", "your preferences"),
  check: preferences,
  fallback: USUAL,
  // A choice that was made, on either device, beats a default.
  merge: (ours, theirs, leave) => ({ ...USUAL, ...byKey(keepOurs)(chosen(ours), chosen(theirs), leave) }),
});

/** @param {Record<string, unknown>} all */
function chosen(all) {
  return Object.fromEntries(Object.entries(all).filter(([name, value]) => value !== Reflect.get(USUAL, name)));
}

/** By name, the language of each person who has chosen one while they shared this device. */
export const languages = new Entry("languages", {
  label: () => tc("stored", "each player's language"),
  check: mapOf(word),
  fallback: {},
  merge: byKey(keepOurs),
});

// Games

/** One ticket for each table, the latest first. There are no accounts: a token is the seat. */
export const seats = new Entry("seats", {
  label: () => tc("stored", "your seats"),
  check: listOf(ticket),
  fallback: [],
  merge: union((/** @type {ReturnType<typeof ticket>} */ { id }) => id, keepOurs),
});

/** The tables and parties that were taken off Your games. */
export const removed = new Entry("removed", {
  label: () => tc("stored", "the list of removed games"),
  check: listOf(word),
  fallback: [],
  merge: union(),
});

/** What was begun and not yet sent, by table and seat. */
export const unsent = new Entry("unsent", {
  label: () => tc("stored", "your unsent moves and messages"),
  check: mapOf(
    fields({
      turn: or(fields({ moves: allOf(text), seen: count, armed: flag }), { moves: [], seen: 0, armed: false }),
      words: or(text, ""),
      typed: or(text, ""),
      sayings: or(listOf(fields({ text, request_id: word })), []),
      read: or(count, 0),
    }),
  ),
  fallback: {},
  merge: byKey((ours) => ours),
  minor: true,
});

/** A request to join a table, until it is answered. @param {string} id the table's */
export function joining(id) {
  return new Entry(`joining ${id}`, {
    label: () => tc("stored", "your request for a seat"),
    check: nullable(fields({ route: word, request_id: word, watching: optional(flag) })),
    fallback: null,
  });
}

// Progress

/**
 * By game. `offeredAt` is the table at which the lesson is on offer, or "" once that is declined.
 * `seen` has the ids of the first sights that have been shown.
 */
export const taught = new Entry("taught", {
  label: () => tc("stored", "your lessons"),
  check: mapOf(fields({ learned: or(flag, false), offeredAt: nullable(text), seen: or(listOf(text), []) })),
  fallback: {},
  merge: byKey((ours, theirs) => ({
    ...theirs,
    ...ours,
    learned: ours.learned || theirs.learned,
    offeredAt: ours.offeredAt ?? theirs.offeredAt,
    seen: [...new Set([...ours.seen, ...theirs.seen])],
  })),
});

/** By table, so that a game counts once. `beat` is the weakest rival of a win against bots alone. */
export const passport = new Entry("passport", {
  label: () => tc("stored", "your passport"),
  check: mapOf(fields({ game: word, won: flag, beat: optional(bot) })),
  fallback: {},
  merge: byKey((ours, theirs) => ((theirs.won && !ours.won) || (theirs.beat && !ours.beat) ? theirs : ours)),
});

/** By table, how you finished beside each of the cast who played there. */
export const rivals = new Entry("rivals", {
  label: () => tc("stored", "your record against the cast"),
  check: mapOf(mapOf(oneOf("ahead", "level", "behind"))),
  fallback: {},
  merge: byKey(keepOurs),
});

const finish = fields({ place: count, progress: text });
const versus = oneOf("ahead", "level", "behind");

/**
 * By date, the daily deals that were begun: first the `request` for the table, then its `ticket`,
 * and at last the `result`, whose words are in the language `lang`. A day with none of them was given up.
 */
export const daily = new Entry("daily", {
  label: () => tc("stored", "your daily deals"),
  check: mapOf(
    fields({
      request: optional(word),
      ticket: optional(ticket),
      result: optional(
        fields({ title: text, players: count, you: finish, bot: finish, versus, bot_moved: optional(flag), hints: optional(count), lang: optional(word) }),
      ),
    }),
  ),
  fallback: {},
  merge: byKey((ours, theirs, leave) => {
    const [our, their] = [ours, theirs].map(({ result }) => result && { ...result, title: "", lang: "", you: result.you.place, bot: result.bot.place });
    if (our && their && !same(our, their)) leave();
    const isFurther = !ours.result && (theirs.result || (theirs.ticket && !ours.ticket));
    return isFurther ? theirs : ours;
  }),
});

// The score pad

const round = fields({ winner: optional(count), seats: allOf(object) });
const scorePad = fields({ game: word, names: allOf(text), options: or(object, {}), rounds: listOf(round) });

/** @type {Merge<ReturnType<typeof scorePad> | null>} */
const furtherPad = (ours, theirs, leave) => {
  if (!ours || !theirs) return ours ?? theirs;
  if (!theirs.rounds.length) return ours;
  const shared = Math.min(ours.rounds.length, theirs.rounds.length);
  const [our, their] = [ours, theirs].map((it) => ({ ...it, rounds: it.rounds.slice(0, shared) }));
  if (shared && !same(our, their)) return keepOurs(ours, theirs, leave);
  return theirs.rounds.length > shared ? theirs : ours;
};

export const pad = new Entry("pad", { label: () => tc("stored", "your score pad"), check: nullable(scorePad), fallback: null, merge: furtherPad });

// Invented games

const option = fields({ name: word, kind: word, help: text });
const face = fields({ name: text, suit: text, symbol: text, text });

/** As the host described them when they were kept, the latest first. Two may share a title. */
export const inventedGames = new Entry("own games", {
  label: () => tc("stored", "your invented games"),
  check: listOf(
    fields({
      title: word,
      pitch: or(text, ""),
      definition: object,
      deck: word,
      cover: or(listOf(text), []),
      faces: optional(allOf(face)),
      players: allOf(count),
      default_players: count,
      options: or(listOf(option), []),
      quick: or(object, {}),
    }),
  ),
  fallback: [],
  merge: union(({ definition }) => definition),
});

const lines = or(listOf(fields({ cards: text, effect: text, argument: text })), []);

/** `stamp` is new at every save, and `unsaved` says whether the draft has changes that are in no file. */
const savedDraft = fields({
  stamp: text,
  draft: fields({ settings: object, cards: lines, values: lines, deck: optional(listOf(object)) }),
  unsaved: or(flag, true),
  time: nullable(count),
});

/** The latest first. */
export const drafts = new Entry("drafts", {
  label: () => tc("stored", "your drafts"),
  check: listOf(savedDraft),
  fallback: [],
  merge: union(
    ({ draft }) => draft,
    (ours, theirs) => ({ ...ours, unsaved: ours.unsaved || theirs.unsaved }),
  ),
  formerly: {
    names: ["draft", "draft unsaved"],
    upgrade: (draft, unsaved) => draft && [{ stamp: "first", draft, unsaved: unsaved ?? false }],
  },
});

// Friends, through the static site's relays

/** By party, those that friends can reach. It has no merge, since two browsers must not answer as one host. */
export const hosted = new Entry("hosted", {
  label: () => tc("stored", "the key to your friends' link"),
  check: mapOf(fields({ invitation: word, key: object })),
  fallback: {},
});

/** To other browsers' parties, the latest first, each with the tokens that its host gave, and when it was last used. */
export const invitations = new Entry("invitations", {
  label: () => tc("stored", "your invitations"),
  check: listOf(fields({ invitation: word, party: word, tokens: listOf(word), visited: optional(count) })),
  fallback: [],
  merge: union(
    ({ invitation }) => invitation,
    (ours, theirs) => ({ ...ours, tokens: [...new Set([...ours.tokens, ...theirs.tokens])] }),
  ),
});

// What only one tab remembers

/** @template T @param {string} name @param {() => string} label @param {Check<T>} check @param {NoInfer<T>} fallback */
function perTab(name, label, check, fallback) {
  return new Entry(name, { label, check, fallback, perTab: true, minor: true });
}

/** 0 is any. */
export const filters = perTab("filters", () => tc("stored", "your filters"), fields({ players: or(count, 0), minutes: or(count, 0) }), {
  players: 0,
  minutes: 0,
});

/** The keys of each arranged hand, by zone. */
export const hands = perTab("hands", () => tc("stored", "the order of your hand"), fields({ occasion: text, hands: mapOf(listOf(text)) }), {
  occasion: "",
  hands: {},
});

/** On a shared device, by seat: the log's length when they last saw their cards. */
export const looks = perTab("looks", () => tc("stored", "who has seen what"), fields({ table: text, at: mapOf(count) }), { table: "", at: {} });

/** The table whose game this tab has on show. Its result stays, through a reload, until its reader moves on. */
export const watched = perTab("watched", () => tc("stored", "the game that you are at"), text, "");

export const hostingHere = perTab("hosting", () => tc("stored", "the party that this tab hosts"), text, "");

export const mostlyHand = perTab("mostly hand", () => tc("stored", "your view of the table"), flag, false);

export const replay = perTab("replay", () => tc("stored", "your place in the replay"), nullable(fields({ key: text, seat: count, frame: count })), null);

/** The pad's rounds that are being entered or corrected, by what they would change. */
export const padForms = perTab("pad forms", () => tc("stored", "the round that you are entering"), mapOf(round), {});

export const openDraft = perTab("own draft", () => tc("stored", "the draft in this tab"), nullable(savedDraft), null);

/** Each set of rules that has been playtested, the first first. */
export const playtested = perTab(
  "playtested",
  () => tc("stored", "the versions that you playtested"),
  listOf(fields({ definition: object, players: allOf(count) })),
  [],
);
