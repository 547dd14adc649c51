/** Ways to merge what two devices have stored. Each calls `leave` if some of theirs can't be taken. */

/** @template T @typedef {(ours: T, theirs: T, leave: () => void) => T} Merge */

/** Whether two JSON values are equal, in whatever order their fields come. @param {any} a @param {any} b @returns {boolean} */
export function same(a, b) {
  if (!(a instanceof Object && b instanceof Object)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** @template T @param {T} ours @param {T} theirs @param {() => void} leave */
export function keepOurs(ours, theirs, leave) {
  if (!same(ours, theirs)) leave();
  return ours;
}

/** Every key of both. @template T @param {Merge<T>} merge for a key that both have @returns {Merge<Record<string, T>>} */
export function byKey(merge) {
  return (ours, theirs, leave) => {
    const all = new Map(Object.entries(ours));
    for (const [key, item] of Object.entries(theirs))
      all.set(key, all.has(key) ? merge(/** @type {T} */ (all.get(key)), item, leave) : item);
    return Object.fromEntries(all);
  };
}

/**
 * Every item of both, ours first.
 * @template T
 * @param {(item: T) => unknown} [identity] what makes two items one
 * @param {Merge<T>} [merge] for an item that both have
 * @returns {Merge<T[]>}
 */
export function union(identity = (item) => item, merge = (ours) => ours) {
  return (ours, theirs, leave) => {
    const all = [...ours];
    const identities = ours.map(identity);
    for (const item of theirs) {
      const own = identity(item);
      const at = own instanceof Object ? identities.findIndex((it) => same(it, own)) : identities.indexOf(own);
      if (at >= 0) all[at] = merge(all[at], item, leave);
      else all.push(item), identities.push(own);
    }
    return all;
  };
}
