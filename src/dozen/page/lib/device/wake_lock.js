/** Keeping the screen on during a game. Browsers allow it over https, and on the host's machine. */

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isWanted = false;

/** @param {boolean} wanted */
export function keepScreenOn(wanted) {
  isWanted = wanted;
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// A hidden tab loses its lock.
document.addEventListener("visibilitychange", () => keepScreenOn(isWanted));
