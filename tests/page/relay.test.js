/** The framing and encryption between a host and its guests. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { DATA, Invitation, KNOCK, newIdentity, renewed, WELCOME } from "../../src/dozen/page/site/relay/cipher.js";
import { Line } from "../../src/dozen/page/site/relay/line.js";
import { Relay } from "./relays.js";

const ROUGH = { drop: 0.15, repeat: 0.3, delay: 400 };
const never = new AbortController().signal;

/** Its engine echoes each body, and notes what it is asked. */
async function party(seed) {
  const [asked, sockets] = [[], new Set()];
  const relay = await Relay.start(
    (guest) => ({
      answer: async (method, path, token, body) => (asked.push({ guest, method, path, token, body }), [200, body]),
      listen: (path, hello, hear, signal) =>
        new Promise((end) => {
          const socket = { hello, hear, end };
          sockets.add(socket);
          signal.addEventListener("abort", () => (sockets.delete(socket), end([1012, ""])));
        }),
    }),
    seed,
  );
  const ask = (guest, body, token = "") => relay.outcome(guest.answer("POST", "/api/x", token, body));
  return { relay, asked, sockets, ask, bodies: () => asked.map(({ body }) => body) };
}

/** A guest who has the invitation, and sends whatever they like. */
async function byHand(relay) {
  const { invitation } = relay;
  const [knock, heard] = [await invitation.knock(), []];
  const [up, down] = ["up", "down"].map((way) => `${invitation.topic}/${way}/${knock.id}`);
  const frames = () => relay.recording.filter(({ topic }) => topic === down).map(({ frame }) => frame);
  relay.inject(up, knock.frame);
  await relay.until(() => frames().length);
  const { keys } = await knock.welcomed(frames()[0]);
  const post = (frame) => relay.inject(up, frame);
  const line = new Line(keys, { post, deliver: (message) => heard.push(message), now: relay.now, longest: 1e6 });
  const read = async () => {
    await relay.wait(100);
    for (const frame of frames()) await line.hear(frame);
    return heard;
  };
  return { line, keys, read };
}

test("every message comes once and in order, though frames are lost, late, repeated and reordered", async () => {
  for (let seed = 1; seed <= 4; seed++) {
    const { relay, sockets, bodies } = await party(seed);
    const guest = relay.guest();
    const heard = [];
    guest.listen("/live", "hello", (text) => heard.push(text), never);
    await relay.until(() => sockets.size);
    relay.trouble = ROUGH;
    const texts = Array.from({ length: 40 }, (_, n) => `${n} ${"♠🂡".repeat(relay.random() < 0.15 ? 6000 : 1)}`);
    const answers = [];
    for (const text of texts) {
      answers.push(guest.answer("POST", "/api/x", "", text));
      [...sockets][0].hear(text);
      await relay.wait(relay.random() * 400);
    }
    assert.deepEqual(await relay.outcome(Promise.all(answers)), texts.map((text) => [200, text]));
    await relay.until(() => heard.length >= texts.length);
    assert.deepEqual([bodies(), heard], [texts, texts]);
  }
});

test("both ends know when their versions differ, until one is loaded again", async () => {
  const { relay, ask } = await party();
  const [same, newer] = [relay.guest(), relay.guest(relay.invitation, "2")];
  await ask(same, ""), await ask(newer, "");
  assert.deepEqual([relay.host, same, newer].map((end) => end.versionDiffers), [true, false, true]);
  relay.awake.delete(same);
  await relay.loadHost(relay.identity, "2");
  await relay.until(() => !newer.versionDiffers);
  await relay.wait(500);
  assert.equal(relay.host.versionDiffers, false);
  (await byHand(relay)).line.send(["ask", 1, "GET", "/", "", ""]);
  await relay.until(() => relay.host.versionDiffers);
});

test("after a new link, the old one reaches nothing", async () => {
  const { relay, ask, bodies } = await party();
  const [seated, old] = [relay.guest(), relay.invitation];
  await ask(seated, "before");
  relay.invitation = await Invitation.read(renewed(relay.identity.invitation));
  await relay.loadHost();
  for (const guest of [seated, relay.guest(old)]) assert.equal((await ask(guest, "unwanted"))[0], 504);
  await ask(relay.guest(), "after");
  assert.deepEqual(bodies(), ["before", "after"]);
});

test("an answer longer than the window arrives whole", async () => {
  const { relay, sockets } = await party();
  const [heard, long] = [[], "0123456789".repeat(70_000)];
  relay.guest().listen("/live", "", (text) => heard.push(text), never);
  await relay.until(() => sockets.size);
  relay.trouble = ROUGH;
  [...sockets][0].hear(long);
  await relay.until(() => heard.length);
  assert.ok(heard[0] === long);
});

test("a recording holds no name, card, token or secret, and a size tells no card", async () => {
  const { relay, ask } = await party();
  const [guest, sizes] = [relay.guest(), new Set()];
  await ask(guest, "Adalheid", "the-seat-token");
  for (const card of ["2C", "queen of diamonds"]) {
    const from = relay.recording.length;
    await ask(guest, card);
    for (const { frame } of relay.recording.slice(from)) sizes.add(frame.length);
  }
  const all = Buffer.concat(relay.recording.flatMap(({ topic, frame }) => [Buffer.from(topic), frame]));
  const { secret } = relay.invitation;
  for (const hidden of ["Adalheid", "the-seat-token", "diamonds", "/api/", secret, relay.identity.invitation.slice(0, 20)]) {
    assert.ok(!all.includes(hidden), hidden);
  }
  assert.equal(sizes.size, 1);
});

test("a frame with any byte altered, or cut short, is ignored, and the line goes on", async () => {
  const { relay, ask, bodies } = await party();
  relay.trouble.drop = 1;
  const guest = relay.guest();
  const answer = guest.answer("POST", "/api/x", "", "once");
  const forge = async (kind, way) => {
    const isIt = ({ topic, frame }) => frame[0] === kind && topic.includes(way);
    await relay.until(() => relay.recording.some(isIt));
    const { topic, frame } = relay.recording.find(isIt);
    const before = relay.recording.length;
    frame.forEach((byte, at) => (relay.inject(topic, frame.with(at, byte ^ 1)), at % 9 || relay.inject(topic, frame.slice(0, at))));
    await relay.wait(100);
    assert.deepEqual([relay.recording.length, bodies()], [before, []]);
    relay.inject(topic, frame);
  };
  await forge(KNOCK, "/up/");
  await forge(WELCOME, "/down/");
  await forge(DATA, "/up/");
  relay.trouble.drop = 0;
  assert.deepEqual([await relay.outcome(answer), await ask(guest, "on")], [[200, "once"], [200, "on"]]);
  assert.deepEqual(bodies(), ["once", "on"]);
});

test("a replayed recording does nothing, even sent back the other way, or to a host that has reloaded", async () => {
  const { relay, ask, bodies, sockets } = await party();
  const [guest, heard] = [relay.guest(), []];
  guest.listen("/live", "", (text) => heard.push(text), never);
  await ask(guest, "play");
  [...sockets][0].hear("news");
  await relay.wait(100);
  const recording = [...relay.recording];
  const turned = (topic) => topic.replace(/\/(up|down)\//, (_, way) => (way === "up" ? "/down/" : "/up/"));
  for (const reloads of [false, true]) {
    if (reloads) await relay.loadHost();
    for (const delay of [0, 100]) {
      for (const { topic, frame } of recording) for (const to of [topic, turned(topic)]) relay.inject(to, frame, delay);
    }
    await relay.wait(300);
    assert.deepEqual([bodies(), heard], [["play"], ["news"]]);
  }
  assert.deepEqual(await ask(guest, "on"), [200, "on"]);
});

test("replayed frames can't make an absent host seem to be there", async () => {
  const { relay, ask } = await party();
  const guest = relay.guest();
  await ask(guest, "play");
  relay.awake.delete(relay.host);
  for (let second = 0; second < 12; second++) {
    for (const { topic, frame } of relay.recording) if (topic.includes("/down/")) relay.inject(topic, frame);
    await relay.wait(1000);
  }
  assert.ok(guest.isAway);
});

test("one guest can't read another's frames, speak on their line, or pose as the host", async () => {
  const { relay, ask, bodies } = await party();
  const guest = relay.guest();
  await ask(guest, "my hand");
  const theirs = [...relay.recording];
  const { line, keys, read } = await byHand(relay);
  for (const hearing of Object.values(keys)) {
    const post = (frame) => theirs.forEach(({ topic }) => relay.inject(topic, frame));
    const spy = new Line({ sending: hearing, hearing }, { post, deliver: assert.fail, now: relay.now, longest: 1e6 });
    for (const { frame } of theirs) await spy.hear(frame);
    assert.ok(!spy.hasSpoken);
    for (const id of [7, 8]) spy.send(["ask", id, "POST", "/api/x", "", "forged"]);
  }
  line.send(["ask", 1, "POST", "/api/x", "", "my own"]);
  await read();
  assert.deepEqual(bodies(), ["my hand", "my own"]);

  await relay.loadHost(await newIdentity()); // it has the whole link, but not the host's key
  assert.equal((await ask(relay.guest(), "token"))[0], 504);
  assert.ok(relay.recording.at(-1).frame[0] !== DATA && bodies().length === 2);
});

test("a knock without the link's secret gets no answer, and a damaged link is known", async () => {
  const { relay, ask } = await party();
  const text = relay.identity.invitation;
  const wrong = await Invitation.read(`${text[0] === "A" ? "B" : "A"}${text.slice(1)}`);
  wrong.topic = relay.invitation.topic;
  assert.equal((await ask(relay.guest(wrong), "hello"))[0], 504);
  assert.ok(relay.recording.every(({ frame }) => frame[0] === KNOCK));
  for (const damaged of ["", text.slice(0, -1), `${text}.`, text.slice(0, 60) + "A".repeat(48)]) {
    assert.equal(await Invitation.read(damaged), null);
  }
});

test("messages of the wrong types, and too many or too long, are refused and harm nobody", async () => {
  const { relay, ask, asked, sockets } = await party();
  const { line, read } = await byHand(relay);
  for (const unanswerable of [null, 5, {}, [], ["ask", "1"], ["ask", 1.5], ["leave", 99]]) line.send(unanswerable);
  const wrong = [["ask"], ["ask", "GET", {}, "", ""], ["ask", "GET", "/\ud800", "", ""], ["listen", "/live", null], ["constructor"], [["ask"], "", "", "", ""]];
  wrong.forEach(([kind, ...texts], id) => line.send([kind, id, ...texts]));
  assert.deepEqual((await read()).map(([, id, status]) => [id, status]), wrong.map((_, id) => [id, 400]));
  for (let id = 0; id < 33; id++) line.send(["listen", id, "/live", ""]);
  await read();
  assert.deepEqual([(await read()).at(-1)[2], sockets.size], [429, 32]);
  line.send(["ask", 50, "POST", "/api/x", "", "x".repeat(200_000)]);
  await read();
  assert.deepEqual([asked, sockets.size], [[], 0]);
  const guest = relay.guest();
  assert.deepEqual([(await ask(guest, "x".repeat(200_000)))[0], await ask(guest, "on")], [413, [200, "on"]]);
});

test("a crowd of knocks puts nobody out, and keeps nobody out", async () => {
  const { relay, ask, asked } = await party();
  const guest = relay.guest();
  await ask(guest, "before");
  for (let n = 0; n < 130; n++) {
    const { id, frame } = await relay.invitation.knock();
    relay.inject(`${relay.invitation.topic}/up/${id}`, frame);
  }
  await relay.wait(100);
  assert.deepEqual([await ask(guest, "after"), await ask(relay.guest(), "new")], [[200, "after"], [200, "new"]]);
  assert.equal(asked[0].guest, asked[1].guest);
});

test("whoever sleeps or reloads, guests find the host again, and no request acts twice", async () => {
  for (let seed = 1; seed <= 3; seed++) {
    const { relay, ask, bodies } = await party(seed);
    relay.trouble = ROUGH;
    const [guests, answered] = [[relay.guest(), relay.guest()], []];
    for (let step = 0; step < 25; step++) {
      const [luck, guest] = [relay.random(), guests[step % 2]];
      guest.answer("POST", "/api/x", "", `${step}`).then(([status, body]) => status === 200 && answered.push(body));
      await relay.wait(relay.random() * 3000);
      const sleeper = luck < 0.1 ? relay.host : luck < 0.2 && guest;
      if (relay.awake.delete(sleeper)) {
        await relay.wait(relay.random() * 20_000);
        relay.awake.add(sleeper);
      } else if (luck < 0.3) await relay.loadHost();
    }
    relay.trouble = { drop: 0, repeat: 0, delay: 0 };
    await relay.wait(8000);
    for (const [n, guest] of guests.entries()) assert.deepEqual(await ask(guest, `last ${n}`), [200, `last ${n}`]);
    assert.equal(new Set(bodies()).size, bodies().length);
    assert.ok(answered.length > 8, `${answered.length} were answered`);
    assert.ok(answered.every((body) => bodies().includes(body)));
  }
});

test("a guest is told that the host is away, and the host lets go of a guest who is", async () => {
  const { relay, ask, sockets } = await party();
  const guest = relay.guest();
  const closed = guest.listen("/live", "", () => {}, never);
  await relay.wait(60_000);
  assert.deepEqual([guest.isAway, sockets.size], [false, 1]);
  relay.awake.delete(relay.host);
  assert.deepEqual([await relay.outcome(closed), guest.isAway, (await ask(guest, "now"))[0]], [[1006, ""], true, 504]);
  await relay.wait(60_000);
  relay.awake.add(relay.host);
  await relay.until(() => !guest.isAway, 2000);
  assert.equal(sockets.size, 0);

  const leaving = new AbortController();
  for (const signal of [leaving.signal, never]) guest.listen("/live", "", () => {}, signal);
  await relay.until(() => sockets.size === 2);
  leaving.abort();
  await relay.until(() => sockets.size === 1, 200);
  relay.awake.delete(guest);
  await relay.until(() => !sockets.size, 16_000);
});

test("a host is shown only the tokens that it gave, or that came in its link", async () => {
  const kept = new Map();
  globalThis.localStorage = { getItem: (key) => kept.get(key) ?? null, setItem: (key, text) => kept.set(key, text) };
  const stored = await import("../../src/dozen/page/lib/storage/stored.js");
  const { withOwnTokens } = await import("../../src/dozen/page/site/friends/tokens.js");
  stored.invitations.set(["real", "false"].map((invitation) => ({ invitation, party: "p", tokens: [] })));
  const shown = [];
  const host = (token) => ({
    answer: async (_, __, sent) => (shown.push(sent), [200, JSON.stringify({ token })]),
    listen: async (_, hello) => shown.push(JSON.parse(hello).token),
  });
  const [real, impostor] = [withOwnTokens("real", host("given")), withOwnTokens("false", host("other"))];
  await real.answer("POST", "/join", "", "");
  await real.answer("GET", "/", "linked", "");
  stored.seats.set(["given", "linked", "at-home"].map((token) => ({ id: token, token })));
  for (const service of [real, impostor]) {
    shown.length = 0;
    for (const token of ["given.1", "linked", "at-home"]) await service.answer("GET", "/", token, "");
    await service.listen("/live", '{"token": "given"}');
    assert.deepEqual(shown, service === real ? ["given.1", "linked", "", "given"] : ["", "", "", null]);
  }
});
