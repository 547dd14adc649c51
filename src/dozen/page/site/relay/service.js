/** What answers a page: the engine in its own tab, or a host at the far end of a line. */

/** @import { Bytes } from "./cipher.js" */

/** A status and its JSON, or a socket's close code and its reason. @typedef {[number, string]} Outcome */

/**
 * @typedef {object} Service
 * @property {(method: string, path: string, token: string, body: string | Blob) => Promise<Outcome>} answer
 * @property {(path: string, hello: string, hear: (message: string) => void, signal: AbortSignal) => Promise<Outcome>} listen
 */

/**
 * The way to the relays. Frames may be lost, late, repeated, altered or made up.
 * @typedef {object} Wire
 * @property {(topic: string, frame: Bytes) => void} publish
 * @property {(topic: string, hear: (topic: string, frame: Bytes) => void) => void} subscribe in place of the last
 */

/** A socket's close code, when its connection has gone. @type {Outcome} */
export const LOST = [1006, ""];

/** Of a guest's message. A request's body may have 64 KiB, and doubles at worst as a JSON string. */
export const LONGEST_REQUEST = 192 * 1024;

/** @param {number} status @param {string} code @param {string} detail @returns {Outcome} */
export function refusal(status, code, detail) {
  return [status, JSON.stringify({ detail, code })];
}
