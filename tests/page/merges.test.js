/** Two devices are used at random, and now and then one imports the other's export. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { exportStored, importStored } from "../../src/dozen/page/lib/storage/backup.js";
import * as stored from "../../src/dozen/page/lib/storage/stored.js";
import { chance, FakeStorage, use } from "./browsers.js";

const [SEEDS, STEPS] = [60, 30];
const KEYS = ["a", "b", "c", "d", "constructor"];
const USUAL = stored.settings.declaration.fallback;
const each = (map, facts) => Object.entries(map).flatMap(([key, item]) => facts(item).filter(Boolean).map((it) => `${key} ${it}`));
const own = (map, key) => (Object.hasOwn(map, key) ? map[key] : undefined);

/**
 * For each stored thing: something that a person does to it, and the facts that it holds for them,
 * which are worked out here with none of the merges' code.
 */
const THINGS = {
  settings: {
    act: (all, { pick }) => ({ ...all, ...pick([{ name: pick(KEYS) }, { family: true }, { sound: pick([true, false]) }, { level: "level:3" }]) }),
    facts: (all) => Object.keys(all).filter((name) => all[name] !== USUAL[name]).map((name) => `${name} ${all[name]}`),
  },
  languages: {
    act: (all, { pick }) => ({ ...all, [pick(KEYS)]: pick(["de", "es"]) }),
    facts: (all) => each(all, (code) => [code]),
  },
  seats: {
    act: (all, { pick }, id = pick(KEYS)) => [...pick([[], [{ id, token: pick(["x", "x", "y"]) }]]), ...all.filter((it) => it.id !== id)],
    facts: (all) => all.map(({ id, token }) => `${id} ${token}`),
  },
  invitations: {
    act(all, { pick }, invitation = pick(KEYS)) {
      const tokens = new Set(all.find((it) => it.invitation === invitation)?.tokens).add(pick(KEYS));
      return [{ invitation, party: "p", tokens: [...tokens] }, ...all.filter((it) => it.invitation !== invitation)];
    },
    facts: (all) => all.flatMap(({ invitation, tokens }) => tokens.map((token) => `${invitation} ${token}`)),
    isLossless: true,
  },
  removed: { act: (all, { pick }) => [...new Set([...all, pick(KEYS)])], facts: (all) => all, isLossless: true },
  unsent: {
    act: (all, { pick }) => ({ ...all, [pick(KEYS)]: { typed: pick(KEYS) } }),
    facts: (all) => Object.keys(all),
    isLossless: true,
  },
  taught: {
    act: (all, { pick }, game = pick(KEYS)) => ({ ...all, [game]: { ...own(all, game), ...pick([{ learned: true }, { offeredAt: "" }, { seen: [pick(KEYS)] }]) } }),
    facts: (all) => each(all, ({ learned, offeredAt, seen }) => [learned && "learned", offeredAt !== null && "offered", ...seen]),
    isLossless: true,
  },
  passport: {
    act: (all, { pick }) => ({ [pick(KEYS)]: { game: "twelve", ...pick([{ won: false }, { won: true }, { won: true, beat: "level:2" }]) }, ...all }),
    facts: (all) => each(all, ({ won, beat }) => ["played", won && "won", beat]),
    isLossless: true,
  },
  rivals: {
    act: (all, { pick }) => ({ [pick(KEYS)]: { hen: pick(["ahead", "behind"]) }, ...all }),
    facts: (all) => each(all, ({ hen }) => [hen]),
  },
  daily: {
    act(all, { pick }) {
      const [finish, ticket] = [{ place: pick([1, 2]), progress: "" }, { id: pick(KEYS), token: "x" }];
      const result = { title: "Twelve", players: 4, you: finish, bot: finish, versus: "level" };
      return { ...all, [pick(KEYS)]: pick([{}, { request: "r" }, { ticket }, { ticket, result }]) };
    },
    facts: (all) => each(all, ({ ticket, result }) => ["begun", (ticket || result) && "dealt", result && `place ${result.you.place}`]),
  },
  pad: {
    act(pad, { pick, below }) {
      if (!pad || !below(5)) return { game: "twelve", names: [pick(["Ada", "Bo"]), "Cy"], options: {}, rounds: [] };
      return { ...pad, rounds: pad.rounds.toSpliced(below(pad.rounds.length + 9), 1, { seats: [{ hand: below(2) }, {}] }) };
    },
    facts: (pad) => pad?.rounds.map((round, at) => `${pad.names} ${at} ${round.seats[0].hand}`) ?? [],
  },
  inventedGames: {
    act(all, { pick, below }) {
      const definition = { title: pick(KEYS), deal: { cards: below(2) } };
      const others = all.filter((game) => game.title !== definition.title);
      return [{ title: definition.title, definition, deck: "standard", players: [2], default_players: 2 }, ...others];
    },
    facts: (all) => all.map(({ title, definition }) => `${title} ${definition.deal.cards}`),
    isLossless: true,
  },
  drafts: {
    act(all, { pick, below }, title = pick(KEYS)) {
      const saved = { stamp: `${below(1e9)}`, draft: { settings: { title } }, unsaved: pick([true, false]), time: below(99) };
      return [saved, ...all.filter(({ draft }) => draft.settings.title !== title)];
    },
    facts: (all) => all.flatMap(({ draft, unsaved }) => [draft.settings.title, ...(unsaved ? [`${draft.settings.title} unsaved`] : [])]),
    isLossless: true,
  },
};

test("every merge is tried here", () => {
  const merged = Object.keys(stored).filter((name) => stored[name].declaration?.merge);
  assert.deepEqual(merged.sort(), Object.keys(THINGS).sort());
});

for (const [name, { act, facts, isLossless }] of Object.entries(THINGS)) {
  test(`an import of ${name} loses nothing of ours, names what it leaves, and invents nothing`, () => {
    const entry = stored[name];
    let gains = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const luck = chance(seed);
      const devices = [new FakeStorage(), new FakeStorage()];
      for (let step = 0; step < STEPS; step++) {
        const [here, there] = luck.below(2) ? devices : devices.toReversed();
        use(here);
        entry.update((value) => act(value, luck));
        if (luck.below(3)) continue;
        const [file, theirs] = [exportStored(), facts(entry.get())];
        use(there);
        const ours = facts(entry.get());
        const left = importStored(file);
        const [after, merged] = [facts(entry.get()), entry.text];
        const where = `seed ${seed}, step ${step}`;
        const lacking = (wanted, among) => wanted.filter((fact) => !among.includes(fact));
        assert.deepEqual(lacking(ours, after), [], where);
        assert.deepEqual(lacking(after, [...ours, ...theirs]), [], where);
        assert.equal(new Set(after).size, after.length, where);
        const isWhole = !lacking(theirs, after).length;
        assert.deepEqual(left, isWhole ? [] : [{ label: entry.declaration.label(), why: "differs" }], where);
        assert.ok(isWhole || !isLossless, where);
        importStored(file);
        assert.equal(entry.text, merged, `${where}: a second import changed it`);
        gains += ours.length > 0 && after.length > ours.length;
      }
    }
    assert.ok(gains > 0);
  });
}
