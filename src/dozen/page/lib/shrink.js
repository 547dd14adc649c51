/** Makes things smaller until they fit, for a screen that nobody can scroll. */

const SMALLEST = 0.4;
const STEP = 0.92;

/** Each `.shrinks` has a size of its own, and scales what is in it. @param {Element} root */
export function shrinkToFit(root) {
  for (const box of root.querySelectorAll(".shrinks")) {
    if (!(box instanceof HTMLElement)) continue;
    for (let zoom = 1; zoom > SMALLEST; zoom *= STEP) {
      box.style.setProperty("--zoom", `${zoom}`);
      if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) break;
    }
  }
}
