/** Speech and the wake lock, against stand-ins that refuse as WebKit does outside a tap. */

import assert from "node:assert/strict";
import { test } from "node:test";

const flush = () => new Promise(setImmediate);
const page = Object.assign(new EventTarget(), { hidden: false });
const OWN = { lang: "en-GB", localService: true };
const REMOTE = { lang: "en-US", localService: false, default: true };
let isInTap = false;
const voice = Object.assign(new EventTarget(), {
  voices: [],
  heard: [],
  isAllowed: false,
  getVoices: () => voice.voices,
  cancel() {},
  speak(line) {
    voice.isAllowed ||= isInTap;
    if (!voice.isAllowed) return;
    voice.heard.push([line.text, line.voice]);
    queueMicrotask(line.onend);
  },
});
const locks = [];
const wakeLock = {
  async request() {
    if (!isInTap && !locks.length) throw new Error("NotAllowedError");
    const lock = Object.assign(new EventTarget(), { isHeld: true });
    lock.release = () => {
      lock.isHeld = false;
      lock.dispatchEvent(new Event("release"));
    };
    locks.push(lock);
    return lock;
  },
};
Object.defineProperty(globalThis, "navigator", { value: { wakeLock } });
Object.assign(globalThis, {
  window: globalThis,
  document: page,
  speechSynthesis: voice,
  SpeechSynthesisUtterance: class {
    constructor(text) {
      this.text = text;
    }
  },
  addEventListener: page.addEventListener.bind(page),
});
const { keepScreenOn } = await import("../../src/dozen/page/lib/device/wake_lock.js");
const { say, speakWhenAllowed } = await import("../../src/dozen/page/lib/device/speech.js");

async function tap() {
  isInTap = true;
  page.dispatchEvent(new Event("click"));
  isInTap = false;
  await flush();
}

test("nothing is said by a remote voice, and what was refused is said at the next tap", async () => {
  speakWhenAllowed(() => true);
  voice.voices = [REMOTE];
  say("You drew the ace.");
  await tap();
  assert.deepEqual(voice.heard, []);
  voice.voices = [REMOTE, OWN];
  voice.dispatchEvent(new Event("voiceschanged"));
  say("Your turn.");
  await flush();
  assert.deepEqual(voice.heard, []);
  await tap();
  say("Bo passed.");
  await tap();
  assert.deepEqual(voice.heard, ["You drew the ace.", "Your turn.", "Bo passed."].map((text) => [text, OWN]));
});

test("a wake lock that was refused, or taken away, is asked for again", async () => {
  const held = () => locks.filter(({ isHeld }) => isHeld).length;
  keepScreenOn(true);
  await flush();
  assert.equal(held(), 0);
  await tap();
  await tap();
  assert.equal(held(), 1);
  locks[0].release();
  keepScreenOn(true);
  await flush();
  assert.equal(held(), 1);
  keepScreenOn(false);
  await tap();
  assert.equal(held(), 0);
});
