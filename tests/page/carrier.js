/**
 * Carries the party simulator's requests and sockets from real guests to a real host, over a rough relay.
 * It reads a JSON line for each thing that is sent, and writes what then comes out at the other end.
 */

import { createInterface } from "node:readline";
import { Relay } from "./relays.js";

const [arrived, guests, atGuest, atHost] = [[], new Map(), new Map(), new Map()];
let latest;

const reach = (line, request, hear, signal) =>
  new Promise((end) => {
    atHost.set(latest, { end, hear });
    signal?.addEventListener("abort", () => (arrived.push("left"), end([1012, ""])));
    arrived.push([line, ...request]);
  });
const relay = await Relay.start(
  (line) => ({
    answer: (...request) => reach(line, request),
    listen: (path, hello, hear, signal) => reach(line, [path, hello], hear, signal),
  }),
  Number(process.argv[2]) + 1,
);
relay.trouble = { drop: 0.05, repeat: 0.1, delay: 200 };

const guest = (name) => guests.get(name) ?? guests.set(name, relay.guest()).get(name);
const note = (what) => arrived.push(what);
const actions = {
  ask: (_, name, ...request) => guest(name).answer(...request).then(note),
  listen(key, name, path, hello) {
    const { signal } = atGuest.set(key, new AbortController()).get(key);
    guest(name).listen(path, hello, note, signal).then((outcome) => signal.aborted || note(outcome));
  },
  leave: (key) => atGuest.get(key).abort(),
  news: (key, text) => atHost.get(key).hear(text),
  end: (key, ...outcome) => atHost.get(key).end(outcome),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [action, key, ...rest] = JSON.parse(line);
  latest = key;
  actions[action](key, ...rest);
  await relay.until(() => arrived.length);
  console.log(JSON.stringify(arrived.splice(0)));
}
