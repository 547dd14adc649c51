/** Stored things outlast damage, other tabs, a full browser and new releases. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { exportStored, importStored } from "../../src/dozen/page/lib/storage/backup.js";
import { Entry, onFailedWrite } from "../../src/dozen/page/lib/storage/entry.js";
import * as stored from "../../src/dozen/page/lib/storage/stored.js";
import { FakeStorage, use, window } from "./browsers.js";

const sample = (name) => JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url)));
const FIRST = sample("storage-611fb89");
const SECOND = sample("export-817d111").remembered;
const ENTRIES = Object.values(stored).filter((entry) => entry instanceof Entry);
const entryAt = (key) => ENTRIES.find((entry) => entry.key === key);
const everything = () => Object.fromEntries(ENTRIES.map((entry) => [entry.key, entry.get()]));

/** Every string, number and flag in a value, each with the way to it. */
function leaves(value, path = []) {
  if (!(value instanceof Object)) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]));
}

const ARRIVALS = {
  "in place": (texts) => use(new FakeStorage(texts)),
  "by import": (texts) => (use(), assert.deepEqual(importStored(texts), [])),
};

for (const [how, arrive] of Object.entries(ARRIVALS)) {
  test(`what the first release stored opens whole, ${how}`, () => {
    arrive(FIRST);
    assert.deepEqual(stored.seats.get(), JSON.parse(FIRST["dozen.1.seats"]));
    assert.deepEqual([stored.settings.get().theme, stored.settings.get().level], ["dark", "level:5"]);
    const [{ draft, unsaved }] = stored.drafts.get();
    assert.deepEqual([draft, unsaved], [JSON.parse(FIRST["dozen.1.draft"]), true]);
  });

  test(`what the second release stored opens whole, ${how}`, () => {
    arrive(SECOND);
    const levels = { random: "level:1", smart: "level:4" };
    for (const [key, text] of Object.entries(SECOND)) {
      const now = entryAt(key).get();
      for (const [path, value] of leaves(JSON.parse(text))) {
        const isLevel = ["level", "beat"].includes(path.at(-1));
        assert.equal(path.reduce((it, step) => it[step], now), isLevel ? levels[value] : value, `${key} ${path}`);
      }
    }
  });
}

test("a value of any wrong shape gives way to the default, and spoils no other", () => {
  use(new FakeStorage(SECOND));
  const sound = everything();
  for (const key of Object.keys(SECOND))
    for (const text of ["", "{", "7", '"x"', "true", "null", "[null]", "[[]]", '{"a": 7}']) {
      use(new FakeStorage({ ...SECOND, [key]: text }));
      const { a, ...settings } = stored.settings.get();
      const expected = { ...sound, [key]: entryAt(key).declaration.fallback };
      assert.deepEqual({ ...everything(), "dozen.1.settings": settings }, expected, `${key} = ${text}`);
    }
});

test("damage to one item spoils no other item", () => {
  for (const entry of [stored.seats, stored.daily, stored.passport, stored.inventedGames, stored.drafts]) {
    use(new FakeStorage(SECOND));
    const sound = entry.get();
    for (const damage of [null, 7, "x", [], { ticket: 7, draft: { cards: 7 } }]) {
      const damaged = Array.isArray(sound) ? [damage, ...sound] : { damage, ...sound };
      localStorage[entry.key] = JSON.stringify(damaged);
      const found = entry.get();
      delete found.damage; // a day whose ticket is damaged was still begun
      assert.deepEqual(found, sound);
    }
  }
  use(new FakeStorage({ "dozen.1.settings": '{"theme": 7, "pace": "x", "family": true}' }));
  const { theme, pace, family } = stored.settings.get();
  assert.deepEqual([theme, pace, family], ["system", "normal", true]);
});

test("a tab hears of another's change, and then adds to it", () => {
  use();
  const heard = [];
  const stop = new AbortController();
  stored.settings.watch(() => heard.push(stored.settings.get().family), stop.signal);
  localStorage["dozen.1.settings"] = '{"family": true, "fromANewerDozen": 1}';
  for (const key of ["dozen.1.seats", "dozen.1.settings"])
    window.dispatchEvent(Object.assign(new Event("storage"), { key }));
  stored.settings.update((all) => ({ ...all, sound: false }));
  stop.abort();
  assert.deepEqual(heard, [true, true]);
  const { family, sound, fromANewerDozen } = JSON.parse(localStorage["dozen.1.settings"]);
  assert.deepEqual([family, sound, fromANewerDozen], [true, false, 1]);
});

test("a failed write is said, can be exported, and is kept once there is room", () => {
  const said = [];
  onFailedWrite((label) => said.push(label));
  use().fill();
  const add = (id) => stored.removed.update((ids) => [...ids, id]);
  assert.deepEqual([add("a"), add("b")], [false, false]);
  assert.equal(said.length, 2);
  assert.equal(exportStored()["dozen.1.removed"], '["a","b"]');
  localStorage.fill(false);
  assert.equal(add("c"), true);
  assert.equal(localStorage["dozen.1.removed"], '["a","b","c"]');
});

test("an import names whatever it leaves, and takes the rest", () => {
  use(new FakeStorage({ "dozen.1.settings": '{"name": "Ada"}' }));
  const texts = { ...SECOND, "dozen.1.settings": '{"name": "Bo"}', "dozen.1.daily": "{", "dozen.1.new": "1" };
  assert.deepEqual(importStored(texts), [
    { label: "your daily deals", why: "damaged" },
    { label: "your preferences", why: "differs" },
    { label: "dozen.1.new", why: "unknown" },
  ]);
  assert.equal(stored.inventedGames.get().length, 2);
  use().fill();
  assert.deepEqual(importStored({ "dozen.1.pad": SECOND["dozen.1.pad"] }), [{ label: "your score pad", why: "full" }]);
});

test("no other module touches the browser's storage", () => {
  const page = new URL("../../src/dozen/page/", import.meta.url);
  const touching = readdirSync(page, { recursive: true })
    .filter((name) => name.endsWith(".js"))
    .filter((name) => /(local|session)Storage/.test(readFileSync(new URL(name, page), "utf8")));
  assert.deepEqual(touching.map((name) => name.replaceAll("\\", "/")), ["lib/storage/entry.js"]);
});
