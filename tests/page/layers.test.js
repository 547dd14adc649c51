import assert from "node:assert/strict";
import test from "node:test";
import { faultsIn } from "./layers.js";

const SOUND = {
  "lib/dom.js": "",
  "screens/a/one.js": 'import { h } from "../../lib/dom.js";\nimport { two } from "../b/two.js";',
  "screens/b/two.js": 'export { three } from "../c/three.js";',
  "screens/c/three.js": "",
};

test("layers that import only downwards pass", () => assert.deepEqual(faultsIn(SOUND), []));

for (const form of ['import { one } from "X";', 'import "X";', 'await import("X");', '/** @import { One } from "X" */']) {
  test(`${form} is caught going up, and closing a cycle`, () => {
    const upwards = faultsIn({ ...SOUND, "lib/dom.js": form.replace("X", "../screens/a/one.js") });
    assert.deepEqual(upwards, ["Against the layers: lib/dom.js imports screens/a/one.js"]);
    const [cycle] = faultsIn({ ...SOUND, "screens/c/other.js": form.replace("X", "../a/one.js") });
    assert.match(cycle, /^A cycle: screens\/a\/one.js .* screens\/c\/other.js imports screens\/a\/one.js$/);
  });
}
