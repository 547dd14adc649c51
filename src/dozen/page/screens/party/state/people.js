/** Who is in a party, where they sit, and what this device may do about them. */

/** @import { Member, Table } from "../../../lib/types.js" */
/** @import { Person } from "./types.js" */

/** @typedef {"play" | "sit_out" | "rename" | "leave" | "come_back" | "remove" | "bring_back"} Deed */

/** @param {Table} table @returns {Person[]} */
function people({ party }) {
  return party.members.map((member, number) => ({ ...member, number })).filter(({ bot }) => !bot);
}

/** @param {Table} table @param {Member["status"][]} statuses */
export function having(table, ...statuses) {
  return people(table).filter(({ status }) => statuses.includes(status));
}

/** Those who have not left. @param {Table} table */
export function present(table) {
  return having(table, "in", "asked", "out");
}

/** A member's place on this device, if they are on it. @param {Table} table @param {number} number */
export function onDevice({ device }, number) {
  return device.find(({ person }) => person === number);
}

/** Its owner's first. @param {Table} table */
export function namesOnDevice({ device, party }) {
  return device.map(({ person }) => party.members[person].name);
}

/** @param {Table} table @param {Table["party"]["can"][number]} right */
export function may({ party }, right) {
  return party.can.includes(right);
}

/** Whether a waiting table's game is settled, and so its seats. @param {Table} table */
export function hasSeating({ status, night }) {
  return status === "waiting" && (!night || ["picked", "rematch"].includes(night.stage));
}

/**
 * The rows of the list of people: the seats in order if they are settled, and then everyone else.
 * Someone who has gone is listed only for a device that can bring them back.
 * @param {Table} table
 * @returns {{seat: number | null, person?: Person}[]}
 */
export function lineUp(table) {
  const listed = people(table).filter((it) => it.status !== "left" || deeds(table, it).length);
  const seats = hasSeating(table) ? table.seats : [];
  const others = listed.filter(({ number }) => !seats.some(({ member }) => member === number));
  return [
    ...seats.map(({ member }, seat) => ({ seat, person: listed.find((it) => it.number === member) })),
    ...others.map((person) => ({ seat: null, person })),
  ];
}

/** @param {Table} table @param {Person} person @returns {Deed[]} */
export function deeds(table, { number, status, removed, seat }) {
  const [isOwn, leads] = [Boolean(onDevice(table, number)), may(table, "lead")];
  if (removed) return leads ? ["bring_back"] : [];
  if (status === "left") return isOwn ? ["come_back"] : [];
  const decides = (isOwn || leads) && table.night !== null;
  const isPlaying = table.status === "playing" && seat !== null;
  /** @type {[Deed, boolean][]} */
  const offered = [
    ["play", decides && status === "out"],
    ["sit_out", decides && status !== "out"],
    ["rename", isOwn && table.status === "waiting"],
    ["leave", isOwn],
    ["remove", leads && !isOwn && !isPlaying && number !== table.party.host],
  ];
  return offered.filter(([, isOffered]) => isOffered).map(([deed]) => deed);
}

/** Those whom someone at this device could be, the likeliest first. @param {Table} table */
export function claimable(table) {
  return people(table)
    .filter(({ number, removed }) => !removed && !onDevice(table, number))
    .filter(({ status, seat }) => table.night || status !== "left" || seat !== null)
    .sort((a, b) => Number(a.online) - Number(b.online));
}

/** The one of them who has this name already. @param {Table} table @param {string} name */
export function namesake(table, name) {
  const plain = (/** @type {string} */ text) => text.normalize("NFKC").trim().toLowerCase();
  return claimable(table).find((person) => plain(person.name) === plain(name));
}

/** What this device is to do about a claim. It confirms even its own, if nobody else is to. @param {Table} table @param {number} n */
export function partInClaim({ party }, n) {
  const isOwn = n === party.your_claim;
  if (party.can_answer.includes(n)) return isOwn ? "fetches" : "confirms";
  return isOwn ? "waits" : null;
}

/** Whether to offer to join. Someone who was removed would come back as a stranger, with no points. @param {Table} table @param {boolean} isRemoved */
export function mayJoin(table, isRemoved) {
  return !isRemoved || (!table.night && table.status === "waiting");
}

/** The request by which this device can swap two seats, if it can. @param {Table} table @param {number} one @param {number} other */
export function swapOf(table, one, other) {
  const [from, seat] = canMove(table, one) ? [one, other] : [other, one];
  return canMove(table, from) && one !== other ? { member: table.seats[from].member, seat } : null;
}

/** @param {Table} table @param {number} seat */
export function canMove(table, seat) {
  const { member, bot } = table.seats[seat];
  return member !== null && !bot && Boolean(may(table, "lead") || onDevice(table, member));
}

/**
 * The voters on this device, and whose vote a tap is: the one who was chosen, or else the first who
 * has yet to vote.
 * @param {Table} table
 * @param {number | null} chosen
 * @returns {{voters: Person[], voter?: Person}}
 */
export function ballotOf(table, chosen) {
  const voters = having(table, "in").filter(({ number }) => onDevice(table, number));
  const next = voters.find(({ vote }) => !vote) ?? voters[0];
  return { voters, voter: voters.find(({ number }) => number === chosen) ?? next };
}

/** Those whose vote or answer a night is waiting for. @param {Table} table */
export function awaited(table) {
  const stage = table.night?.stage;
  if (stage === "vote") return having(table, "in").filter(({ vote, away }) => !vote && !away);
  return stage === "open" ? [] : having(table, "asked");
}
