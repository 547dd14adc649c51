/**
 * Checks of stored values. Each returns what is sound in a value, or throws if nothing is. It calls
 * `lose` for each damaged part that it leaves out.
 */

/** @template T @typedef {(value: any, lose: () => void) => T} Check */
/**
 * A field that may be undefined may also be left out.
 * @template T
 * @typedef {Partial<T> & {[Name in keyof T as undefined extends T[Name] ? never : Name]: T[Name]}} Loose
 */

/** @template T @param {(value: any) => boolean} isSound @returns {Check<T>} */
export function such(isSound) {
  return (value) => {
    if (!isSound(value)) throw new TypeError("A stored value is damaged.");
    return value;
  };
}

/** @type {Check<string>} */
export const text = such((value) => typeof value === "string");
/** @type {Check<string>} */
export const word = such((value) => typeof value === "string" && value.trim() !== "");
/** @type {Check<boolean>} */
export const flag = such((value) => typeof value === "boolean");
/** @type {Check<number>} */
export const count = such((value) => Number.isSafeInteger(value) && value >= 0);
/** @type {Check<Record<string, any>>} */
export const object = such((value) => value instanceof Object && !Array.isArray(value));
/** @type {Check<any[]>} */
const array = such(Array.isArray);

/** @template {string} T @param {T[]} choices @returns {Check<T>} */
export function oneOf(...choices) {
  return such((value) => choices.includes(value));
}

/**
 * `fallback` stands in for a value that is missing or damaged.
 * @template T
 * @param {Check<T>} check
 * @param {NoInfer<T>} fallback
 * @returns {Check<T>}
 */
export function or(check, fallback) {
  return (value, lose) => {
    try {
      if (value !== undefined && value !== null) return check(value, lose);
    } catch {
      lose();
    }
    return structuredClone(fallback);
  };
}

/** @template T @param {Check<T>} check */
export function optional(check) {
  return or(/** @type {Check<T | undefined>} */ (check), undefined);
}

/** @template T @param {Check<T>} check */
export function nullable(check) {
  return or(/** @type {Check<T | null>} */ (check), null);
}

/**
 * An object. Fields that aren't named stay as they are, since a newer Dozen may have written them.
 * @template {Record<string, Check<unknown>>} Checks
 * @param {Checks} checks
 * @returns {Check<Loose<{[Name in keyof Checks]: ReturnType<Checks[Name]>}>>}
 */
export function fields(checks) {
  return (value, lose) => {
    const sound = { ...object(value, lose) };
    for (const [name, check] of Object.entries(checks)) {
      sound[name] = check(value[name], lose);
      if (sound[name] === undefined) delete sound[name];
    }
    return /** @type {any} */ (sound);
  };
}

/** A list, without its damaged items. @template T @param {Check<T>} check @returns {Check<T[]>} */
export function listOf(check) {
  return (value, lose) =>
    array(value, lose)
      .map((item) => optional(check)(item, lose))
      .filter((item) => item !== undefined);
}

/** A list in which places count, so that it is sound only if every item is. @template T @param {Check<T>} check @returns {Check<T[]>} */
export function allOf(check) {
  return (value, lose) => array(value, lose).map((item) => check(item, lose));
}

/** Items by key, without the damaged ones. @template T @param {Check<T>} check @returns {Check<Record<string, T>>} */
export function mapOf(check) {
  return (value, lose) =>
    Object.fromEntries(
      Object.entries(object(value, lose))
        .map(([key, item]) => [key, optional(check)(item, lose)])
        .filter(([, item]) => item !== undefined),
    );
}
