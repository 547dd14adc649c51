/** A double tap acts once, though by its second tap something else may lie under the finger. */

import { settings } from "../settings.js";

const SAME_SPOT_PX = 16;
/** Safari does not count a finger's taps. */
const QUICK_TOUCH_MS = 250;
const MEANT_TO_REPEAT = "input, textarea, select, label, [data-repeats]";

export function ignoreEchoes() {
  /** The latest click, if a second would be its echo. @type {MouseEvent | null} */
  let first = null;
  let isQuickTouch = false;

  /** @param {MouseEvent} event */
  const isEcho = ({ detail, clientX, clientY }) =>
    first !== null &&
    (detail > 1 || (detail > 0 && isQuickTouch)) &&
    Math.hypot(clientX - first.clientX, clientY - first.clientY) < SAME_SPOT_PX;

  /** @param {PointerEvent} event */
  const onPress = ({ pointerType, timeStamp }) => {
    const since = timeStamp - (first?.timeStamp ?? -Infinity);
    isQuickTouch = pointerType === "touch" && since < QUICK_TOUCH_MS;
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (!event.isTrusted) return;
    if (!isEcho(event)) return void (first = wantsAnother(event.target) ? null : event);
    event.stopPropagation();
    event.preventDefault();
  };
  addEventListener("pointerdown", onPress, true);
  // This would close a dialog that the first tap opened.
  addEventListener("mousedown", (event) => isEcho(event) && event.stopPropagation(), true);
  addEventListener("click", onClick, true);
}

/** @param {EventTarget | null} target */
function wantsAnother(target) {
  if (!(target instanceof Element)) return true;
  const onlyLifts = settings.confirm && target.closest(".held:not([aria-pressed])");
  return Boolean(onlyLifts || target.closest(MEANT_TO_REPEAT));
}
