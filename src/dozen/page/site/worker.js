/** A Web Worker that runs Python. One hosts the tables, and a second thinks for the first. */

import { decompress } from "fzstd";
import { connect } from "./calls.js";
import { Database } from "./database.js";
import { release } from "./release.js";

const RUNTIME = new URL(`../../${release.runtime}/`, import.meta.url).href;

const LANGUAGES = "/languages";
const CATALOGUES = ["game.mo", "rules.mo"];
const plainFetch = self.fetch.bind(self);

/** @type {any} */
let python;
/** @type {any} */
let service;

const call = connect(/** @type {any} */ (self), {
  async host() {
    python = await load();
    const database = new Database((id) => {
      service.forget(id);
      call("changedElsewhere", id);
    });
    const think = (/** @type {string} */ job) => call("think", job);
    service = python.pyimport("dozen.site.service").Service(database, think);
  },
  async answer(method, address, token, body, ...asker) {
    const bytes = python.toPy(body);
    return pair(await service.answer(method, address, token, bytes, ...asker).finally(() => bytes.destroy()));
  },
  async listen(key, address, hello, ...asker) {
    const push = (/** @type {string} */ message) => void call("push", key, message);
    return pair(await service.listen(key, address, hello, push, ...asker));
  },
  hangUp: (key) => service.hang_up(key),
  partyOf: (table) => service.party_of(table),
  forget: (party) => service.forget(party),

  async thinker() {
    python = await load();
    python.pyimport("dozen.api.operations");
    service = python.pyimport("dozen.site.thinker");
  },
  think: (job) => service.think(job),

  learn,
});

async function load() {
  watchDownloads();
  watchStart();
  const packed = fetch(new URL("dozen.zip.zst", import.meta.url)).then((it) => it.arrayBuffer());
  const started = import(`${RUNTIME}pyodide.mjs`).then(({ loadPyodide }) =>
    loadPyodide({ indexURL: RUNTIME, stdLibURL: `${RUNTIME}python_stdlib.zip.zst` }),
  );
  const [pyodide, archive] = await Promise.all([started, packed]);
  pyodide.FS.writeFile("/dozen.zip", new Uint8Array(archive));
  pyodide.runPython(`
    import pathlib, sys
    sys.path.append("/dozen.zip")
    import dozen.locale.shelf
    dozen.locale.shelf.FOLDER = pathlib.Path("${LANGUAGES}")`);
  return pyodide;
}

/** Put a language's catalogues where Python looks for them. @param {string} code */
async function learn(code) {
  const fetched = (/** @type {string} */ name) => plainFetch(new URL(`../words/${code}/${name}.zst`, import.meta.url));
  const catalogues = await Promise.all(CATALOGUES.map((name) => fetched(name).then(unpacked)));
  python.FS.mkdirTree(`${LANGUAGES}/${code}`);
  CATALOGUES.forEach((name, index) => python.FS.writeFile(`${LANGUAGES}/${code}/${name}`, catalogues[index]));
}

/** @param {Response} response */
async function unpacked(response) {
  return /** @type {Uint8Array<ArrayBuffer>} */ (decompress(new Uint8Array(await response.arrayBuffer())));
}

/** Pyodide tells nothing of its downloads, waits for ever for one that fails, and can't unpack ours. */
function watchDownloads() {
  let bytes = 0;
  const counter = () =>
    new WritableStream({
      write: (chunk) => void call("progress", (bytes += chunk.length) / release.bytes),
    });
  self.fetch = async (address, init) => {
    const failed = () => call("failed", "missing");
    // Revalidated, or Try again would find the same bad copy in the browser's cache.
    const response = await plainFetch(address, { ...init, cache: "no-cache" }).catch(failed);
    if (!response?.ok) return failed();
    response.clone().body.pipeTo(counter()).catch(failed);
    if (!response.url.endsWith(".zst")) return response;
    return unpacked(response).then((bytes) => new Response(bytes), () => call("failed", "damaged"));
  };
}

/** It also waits for ever for an engine that can't be started, and insists on its content type. */
function watchStart() {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  WebAssembly.instantiateStreaming = async (source, imports) =>
    instantiate(new Response((await source).body, { headers }), imports).catch((error) => {
      call("failed", error instanceof WebAssembly.CompileError ? "damaged" : "unstartable");
      throw error;
    });
}

/** @param {any} tuple Python's, which has to be freed by hand */
function pair(tuple) {
  const values = tuple.toJs();
  tuple.destroy();
  return values;
}
