/** A host and its guests on a relay that misbehaves, under a clock that moves only when told. */

import { Invitation, newIdentity, privateKeyOf } from "../../src/dozen/page/site/relay/cipher.js";
import { Guest } from "../../src/dozen/page/site/relay/guest.js";
import { Host } from "../../src/dozen/page/site/relay/host.js";

const TICK_MS = 100;

// WebCrypto works on other threads. The clock waits for it.
const working = new Set();
for (const name of ["encrypt", "decrypt", "generateKey", "importKey", "exportKey", "deriveBits", "digest"]) {
  const plain = crypto.subtle[name].bind(crypto.subtle);
  crypto.subtle[name] = (...args) => {
    const job = plain(...args);
    const done = job.catch(() => {}).then(() => working.delete(done));
    working.add(done);
    return job;
  };
}

async function settle() {
  do {
    await Promise.all(working);
    await new Promise(setImmediate);
  } while (working.size);
}

export class Relay {
  time = 0;
  /** The chance that a frame is lost, and that it is repeated; and its longest delay. */
  trouble = { drop: 0, repeat: 0, delay: 0 };
  /** Every frame that was published. */
  recording = [];
  /** Hosts and guests whose devices are awake. */
  awake = new Set();
  now = () => this.time;
  #subscriptions = new Map();
  #flying = [];

  /** @param serviceFor what answers each guest */
  static async start(serviceFor, seed = 1) {
    const relay = new Relay();
    relay.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    relay.identity = await newIdentity();
    relay.invitation = await Invitation.read(relay.identity.invitation);
    relay.serviceFor = serviceFor;
    await relay.loadHost();
    return relay;
  }

  async loadHost(identity = this.identity, version = "1") {
    this.awake.delete(this.host);
    this.host?.close();
    const key = await privateKeyOf(identity.key);
    this.host = this.#add((wire) => new Host(this.invitation, key, wire, this.serviceFor, this.now, version));
  }

  guest(invitation = this.invitation, version = "1") {
    return this.#add((wire) => new Guest(invitation, wire, this.now, version));
  }

  /** As the relay, or anyone on it, can. */
  inject(topic, frame, delay = 0) {
    this.#flying.push({ topic, frame, at: this.time + delay });
  }

  async wait(ms) {
    const end = this.time + ms;
    await this.until(() => this.time >= end, ms + TICK_MS);
  }

  async until(isDone, patience = 120_000) {
    for (const end = this.time + patience; ; ) {
      await settle();
      if (isDone()) return;
      const due = this.#flying.filter(({ at }) => at <= this.time).sort((a, b) => a.at - b.at);
      this.#flying = this.#flying.filter(({ at }) => at > this.time);
      for (const { topic, frame } of due) {
        for (const { pattern, hear, owner } of this.#subscriptions.values()) {
          if (this.awake.has(owner()) && pattern.test(topic)) hear(topic, frame);
        }
      }
      if (due.length) continue;
      if ((this.time += TICK_MS) > end) throw new Error("It never happened.");
      for (const each of this.awake) each.tend();
    }
  }

  /** Let time pass until a promise has its value. */
  async outcome(promise) {
    const found = [];
    promise.then((value) => found.push(value));
    await this.until(() => found.length);
    return found[0];
  }

  #add(make) {
    const wire = {
      subscribe: (topic, hear) =>
        this.#subscriptions.set(wire, { pattern: new RegExp(`^${topic.replace("+", "[^/]*")}$`), hear, owner: () => end }),
      publish: (topic, frame) => {
        const { drop, repeat, delay } = this.trouble;
        this.recording.push({ topic, frame });
        if (this.random() < drop) return;
        do this.inject(topic, frame, this.random() * delay);
        while (this.random() < repeat);
      },
    };
    const end = make(wire);
    this.awake.add(end);
    return end;
  }
}
