/** Checks that the page's layers import only downwards, and that its folders form no cycle. `make lint` runs it. */

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";

const LAYERS = ["lib", "net", "board", "session", "screens", "main.js"];
/** Static, dynamic and JSDoc imports alike. */
const IMPORT = /(?:\bfrom |\bimport ?\(?)"(\.[^"]+\.js)"/g;

/** @param {Record<string, string>} sources by path within the page @returns {string[]} */
export function faultsIn(sources) {
  const layer = (path) => LAYERS.indexOf(path.split("/")[0]);
  const faults = [];
  /** By folder, the folders that it uses, each with an import that shows it. */
  const uses = new Map();
  for (const [path, source] of Object.entries(sources)) {
    const from = posix.dirname(path);
    for (const [, relative] of source.matchAll(IMPORT)) {
      const target = posix.join(from, relative);
      const [to, example] = [posix.dirname(target), `${path} imports ${target}`];
      if (layer(path) >= 0 && (layer(target) < 0 || layer(target) > layer(path))) faults.push(`Against the layers: ${example}`);
      else if (to !== from) uses.set(from, (uses.get(from) ?? new Map()).set(to, example));
    }
  }
  const done = new Set();
  const visit = (folder, trail, examples) => {
    if (trail.includes(folder)) faults.push(`A cycle: ${examples.slice(trail.indexOf(folder)).join("; ")}`);
    else if (!done.has(folder)) {
      for (const [to, example] of uses.get(folder) ?? []) visit(to, [...trail, folder], [...examples, example]);
      done.add(folder);
    }
  };
  for (const folder of uses.keys()) visit(folder, [], []);
  return faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const page = new URL("../../src/dozen/page/", import.meta.url);
  const paths = readdirSync(page, { recursive: true }).filter((path) => path.endsWith(".js"));
  const sources = paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(new URL(path, page), "utf8")]);
  const faults = faultsIn(Object.fromEntries(sources));
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length ? 1 : 0;
}
