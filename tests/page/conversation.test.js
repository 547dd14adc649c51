/** Chat on a device that is passed round, reloaded and refused. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Conversation } from "../../src/dozen/page/screens/party/state/conversation.js";
import { chance, use } from "./browsers.js";

const WHO = ["parent", "child", "cover"];
const tableFor = (who) => ({
  party: { id: "party" },
  member: Number(who === "child"),
  seat: { parent: 0, child: 1, cover: null }[who],
  device: [{}, {}],
  view: {},
});

test("each word is said once, by whoever typed it, or is back in their own field", async () => {
  for (let seed = 0; seed < 200; seed++) {
    use();
    const { below, pick } = chance(seed);
    const [typed, said] = [{ parent: [], child: [], cover: [] }, new Map()];
    let [chat, who, waiting] = [new Conversation(() => {}), "parent", []];
    const pass = (to) => {
      who = to;
      const send = (saying) => new Promise((answer, refuse) => waiting.push({ ...saying, to, answer, refuse }));
      chat.speakAt(tableFor(to), send);
    };
    const arrive = (request) => request && said.set(request.request_id, request);
    const settle = async (isRefused) => {
      const request = waiting.shift();
      if (request && isRefused && !said.has(request.request_id)) request.refuse(new Error("No."));
      else if (arrive(request)) request.answer();
      await new Promise(setImmediate);
    };
    pass(who);
    for (let step = 0; step < 40; step++) {
      await pick([
        () => (typed[who].push(`w${step}`), chat.type(`${chat.draft.typed} w${step}`.trim())),
        () => chat.draft.typed && (chat.say({ text: chat.draft.typed, request_id: `r${step}` }), chat.type("")),
        () => pass(pick(WHO)),
        () => settle(below(3) === 0),
        () => {
          // A reload, after the request has perhaps arrived.
          if (below(2)) arrive(waiting[0]);
          [chat, waiting] = [new Conversation(() => {}), []];
          pass(who);
        },
      ])();
    }
    for (const each of WHO) {
      pass(each);
      while (waiting.length) await settle(false);
      const texts = [...said.values()].filter(({ to }) => to === each).map(({ text }) => text);
      const words = [...texts, chat.draft.typed].join(" ").split(" ").filter(Boolean);
      assert.deepEqual(words, typed[each], `seed ${seed}`);
    }
  }
});

test("a new connection's lines replace the old, and stay read", () => {
  use();
  const chat = new Conversation(() => {});
  chat.speakAt(tableFor("parent"), async () => {});
  chat.hear([{ n: 1 }, { n: 2 }], false);
  chat.markRead();
  assert.equal(chat.hasUnread, false);
  chat.hear([{ n: 2 }], false);
  assert.equal(chat.hasUnread, false);
  chat.hear([{ n: 3 }], true);
  assert.deepEqual(chat.lines, [{ n: 2 }, { n: 3 }]);
  assert.equal(chat.hasUnread, true);
});
