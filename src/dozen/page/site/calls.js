/** Calls between a page and its worker. */

/** @typedef {(name: string, ...args: any[]) => Promise<any>} Call */

/**
 * Offer `handlers` to the other side, and get a way to call its own.
 * @param {Pick<Worker, "postMessage" | "addEventListener">} port
 * @param {Record<string, (...args: any[]) => unknown>} handlers
 * @returns {Call}
 */
export function connect(port, handlers) {
  /** @type {Map<number, {resolve: (value: unknown) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let calls = 0;

  port.addEventListener("message", async ({ data: { id, name, args, value, failure } }) => {
    if (name) {
      try {
        port.postMessage({ id, value: await handlers[name](...args) });
      } catch (error) {
        port.postMessage({ id, failure: `${error}` });
      }
      return;
    }
    if (failure) waiting.get(id)?.reject(new Error(failure));
    else waiting.get(id)?.resolve(value);
    waiting.delete(id);
  });
  // A worker whose script never came can't say so itself.
  port.addEventListener("error", () => {
    for (const { reject } of waiting.values()) reject(new Error("A worker failed."));
  });

  return (name, ...args) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      port.postMessage({ id: calls, name, args });
    });
}
