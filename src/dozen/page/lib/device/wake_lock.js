/** Keeping the screen on during a game. Browsers allow it over https, and on the host's machine. */

/** The lock that is held, or being asked for. @type {Promise<WakeLockSentinel> | undefined} */
let lock;
let isWanted = false;

/** @param {boolean} wanted */
export function keepScreenOn(wanted) {
  isWanted = wanted;
  if (!wanted || document.hidden) {
    lock?.then((held) => held.release(), () => {});
    lock = undefined;
  } else if (!lock) {
    const asked = (lock = navigator.wakeLock?.request("screen"));
    const forget = () => void (lock === asked && (lock = undefined));
    asked?.then((held) => held.addEventListener("release", forget), forget);
  }
}

// A hidden tab loses its lock, and WebKit grants the first only inside a tap.
for (const type of ["visibilitychange", "click"]) document.addEventListener(type, () => keepScreenOn(isWanted), true);
