/** The invitations that this browser has opened, and the way back to their parties. */

import * as stored from "../../lib/storage/stored.js";
import { haveOneHost, isWhole, nameOf } from "../relay/cipher.js";

/** A sentence's full stop may have stuck to the invitation. What follows in the fragment is the page's own. */
const LINKED = /^#join=([\w-]*)[^&#]*[&#]?/;
/** Only its host knows whether a party is over, so the lobby lists it for a week after a visit. */
const LISTED_MS = 7 * 24 * 3600_000;

/** @typedef {{invitation: string, party: string}} Visit */

/**
 * The party of another browser's that this address is at, if any. An invitation moves from the
 * address to storage, and leaves its name there in `at`. One that was cut short is not kept, so its
 * name leads to the whole one, if this browser has had that.
 * @returns {Visit | null}
 */
export function visitHere(now = Date.now()) {
  const query = new URLSearchParams(location.search);
  const [party, linked] = [query.get("t"), location.hash.match(LINKED)?.[1]];
  if (!party) return null;
  if (linked !== undefined) {
    const isOwn = Object.values(stored.hosted.get()).some(({ invitation }) => nameOf(invitation) === nameOf(linked));
    if (!isOwn) query.set("at", nameOf(linked));
    if (!isOwn && isWhole(linked)) keep({ invitation: linked, party }, now);
    const rest = location.hash.replace(LINKED, "");
    history.replaceState(history.state, "", `?${query}${rest && `#${rest}`}`);
  }
  if (!query.has("at")) return null;
  const known = stored.invitations.get().find(({ invitation }) => nameOf(invitation) === query.get("at"));
  if (known) keep(known, now);
  return known ?? { invitation: "", party };
}

/** A host's new link takes the old one's place, and its tokens. @param {Visit} visit @param {number} visited */
function keep({ invitation, party }, visited) {
  stored.invitations.update((all) => {
    const earlier = all.filter((it) => haveOneHost(it.invitation, invitation));
    const tokens = [...new Set(earlier.flatMap((it) => it.tokens))];
    return [{ invitation, party: earlier[0]?.party ?? party, tokens, visited }, ...all.filter((it) => !earlier.includes(it))];
  });
}

/** This browser's latest table at each party where it has lately had a seat, the latest first. */
export function seatsAbroad(now = Date.now()) {
  const seats = stored.seats.get();
  return stored.invitations.get().flatMap(({ invitation, tokens, visited = 0 }) => {
    const seat = seats.find(({ token }) => tokens.includes(token.split(".")[0]));
    return seat && now - visited < LISTED_MS ? [{ id: seat.id, invitation, visited }] : [];
  });
}
