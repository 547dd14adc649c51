/** Links as people really open them, and the way back without one. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as stored from "../../src/dozen/page/lib/storage/stored.js";
import { seatsAbroad, visitHere } from "../../src/dozen/page/site/friends/invitations.js";
import { withOwnTokens } from "../../src/dozen/page/site/friends/tokens.js";
import { newIdentity, renewed } from "../../src/dozen/page/site/relay/cipher.js";
import { use } from "./browsers.js";

const DAY = 24 * 3600_000;
const [ann, bo] = [await newIdentity(), await newIdentity()];
const linkOf = ({ invitation }) => `?t=party#join=${invitation}`;

beforeEach(() => use());

/** The invitation that the page goes by. */
function open(address, now = 0) {
  globalThis.location = new URL(address, "https://cards.example/");
  globalThis.history = { replaceState: (_, __, to) => (globalThis.location = new URL(to, location)) };
  return visitHere(now)?.invitation;
}

async function sit({ invitation }, id, token) {
  await withOwnTokens(invitation, { answer: async () => [200, JSON.stringify({ token })] }).answer("POST", "/join", "", "");
  stored.seats.update((all) => [{ id, token }, ...all]);
}

test("a link that is cut anywhere is not kept, and spoils no whole one", () => {
  const cuts = Array.from(ann.invitation, (_, length) => linkOf({ invitation: ann.invitation.slice(0, length) }));
  for (const cut of cuts) assert.equal(open(cut), "");
  assert.deepEqual(stored.invitations.get(), []);
  open(linkOf(ann));
  const address = location.href;
  for (const cut of cuts) {
    open(cut);
    assert.equal(open(address), ann.invitation);
  }
  assert.equal(open(cuts.at(-20)), ann.invitation);
});

test("punctuation after a link is no part of it", () => {
  for (const stuck of [".", ").", ",", "!", ">", "%22", "…"]) {
    use();
    assert.equal(open(linkOf(ann) + stuck), ann.invitation);
    assert.equal(location.hash, "");
  }
  open(`${linkOf(ann)}&family&token=abc`);
  assert.equal(location.hash, "#family&token=abc");
});

test("a host's new link keeps a friend's seat, and one that only looks like it does not", async () => {
  open(linkOf(ann));
  const [address, invitation] = [location.href, renewed(ann.invitation)];
  await sit(ann, "first", "a");
  open(linkOf({ invitation }));
  assert.equal(open(address), invitation);
  assert.deepEqual(seatsAbroad(0).map((seat) => seat.invitation), [invitation]);
  open(linkOf({ invitation: invitation.slice(0, 40) + bo.invitation.slice(40) }));
  assert.deepEqual(stored.invitations.get().map(({ tokens }) => tokens), [[], ["a"]]);
});

test("a host's own link leads home", () => {
  stored.hosted.set({ party: ann });
  for (const link of [linkOf(ann), `${linkOf(ann)}.`, linkOf(ann).slice(0, -20)]) assert.equal(open(link), undefined);
  assert.deepEqual(stored.invitations.get(), []);
});

test("a friend's party is listed from taking a seat until a week after the last visit", async () => {
  const listed = (day) => seatsAbroad(day * DAY).map(({ id, invitation }) => [id, invitation]);
  stored.seats.set([{ id: "at-home", token: "own" }]);
  open(linkOf(ann));
  const address = location.href;
  assert.deepEqual(listed(0), []);
  await sit(ann, "first", "a");
  await sit(ann, "rematch", "a");
  open(linkOf(bo), DAY);
  await sit(bo, "night", "b");
  assert.deepEqual(listed(2), [["night", bo.invitation], ["rematch", ann.invitation]]);
  open(address, 5 * DAY);
  assert.deepEqual(listed(9), [["rematch", ann.invitation]]);
  assert.deepEqual(listed(13), []);
});
