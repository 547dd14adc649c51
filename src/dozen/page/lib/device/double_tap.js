/**
 * The second tap of a double tap is dropped if it lands on something that the first put there, or
 * on a move that the first has made, which is marked `data-once`. Every other tap is meant.
 */

const SAME_SPOT_PX = 16;
/** Safari does not count a finger's taps. */
const QUICK_TOUCH_MS = 250;
const CONTROLS = "button, a, summary, label, input, textarea, select";
const MEANT_TO_REPEAT = "input, textarea, select, label, [data-repeats]";

/** @typedef {{control: Element | null, name: string, box: DOMRect | undefined}} Sight */

/** The latest click, with what it hit and what lay beside that. @type {{event: MouseEvent, hit: Sight, near: Sight[], isOnce: boolean} | null} */
let first = null;

/** For a handler: what this tap does must not be done twice, as if it were marked. @param {Event} event */
export function actsOnce(event) {
  if (first?.event === event) first.isOnce = true;
}

export function guardDoubleTaps() {
  let isQuickTouch = false;

  /** @param {MouseEvent} event */
  const isSlip = ({ detail, clientX: x, clientY: y, target }) => {
    if (!first || !(detail === 2 || (detail > 0 && isQuickTouch))) return false;
    if (Math.hypot(x - first.event.clientX, y - first.event.clientY) >= SAME_SPOT_PX) return false;
    const { control, name } = sightOf(target);
    const wasThere = (/** @type {Sight} */ each) => each.control === control && each.name === name;
    if (control && control === first.hit.control) return first.isOnce || !wasThere(first.hit);
    return !first.near.some((each) => wasThere(each) && each.box && covers(each.box, x, y));
  };

  /** @param {PointerEvent} event */
  const onPress = ({ pointerType, timeStamp }) => {
    isQuickTouch = pointerType === "touch" && timeStamp - (first?.event.timeStamp ?? -Infinity) < QUICK_TOUCH_MS;
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (!event.isTrusted || !(event.target instanceof Element)) return;
    const isDropped = isSlip(event);
    first = null;
    if (isDropped) {
      event.stopPropagation();
      event.preventDefault();
    } else if (!event.target.closest(MEANT_TO_REPEAT)) {
      const steps = [-SAME_SPOT_PX, 0, SAME_SPOT_PX];
      const near = steps.flatMap((x) => steps.map((y) => document.elementFromPoint(event.clientX + x, event.clientY + y)));
      first = { event, hit: sightOf(event.target), near: near.map(sightOf), isOnce: Boolean(event.target.closest("[data-once]")) };
    }
  };
  addEventListener("pointerdown", onPress, true);
  // This would close a dialog that the first tap opened.
  addEventListener("mousedown", (event) => isSlip(event) && event.stopPropagation(), true);
  addEventListener("click", onClick, true);
}

/** A redraw can make one button into another, so it is known by its key or label too. @param {EventTarget | null} target @returns {Sight} */
function sightOf(target) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const name = control?.getAttribute("data-key") ?? control?.ariaLabel ?? control?.textContent ?? "";
  return { control, name, box: control?.getBoundingClientRect() };
}

/** @param {DOMRect} box @param {number} x @param {number} y */
function covers({ left, right, top, bottom }, x, y) {
  return left <= x && x <= right && top <= y && y <= bottom;
}
