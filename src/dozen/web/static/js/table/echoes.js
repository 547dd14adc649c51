/** A double click makes one move, though by its second click another card may lie there. */

/** @param {HTMLElement} element @param {() => boolean} isMoving */
export function ignoreEchoes(element, isMoving) {
  let moved = false;
  const stopEcho = (/** @type {MouseEvent} */ event) => {
    if (moved && event.detail === 2) event.stopPropagation();
  };
  element.addEventListener("click", stopEcho, { capture: true });
  element.addEventListener("click", () => (moved = isMoving()));
}
