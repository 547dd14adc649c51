/** Messages between one guest and the host: each once and in order, whatever the relay does to the frames. */

/** @import { Bytes, Keys } from "./cipher.js" */
import { DATA, headOf, joined, numberOf, open, seal } from "./cipher.js";

/** Brokers limit a frame's size, so a long message goes in pieces. */
const PIECE_BYTES = 16 * 1024;
/** Within a frame: the pieces that have come (4 bytes), this one's number (4), its length (2) and its kind (1). */
const HEAD_BYTES = 11;
const [RECEIPT, PROBE, PART, LAST] = [0, 1, 2, 3];
/** Frames are padded to a multiple of this, so that a size doesn't name a card. */
const PADDING = 256;
export const LONGEST_FRAME = PIECE_BYTES + 2 * PADDING;
/** Pieces that may be on their way at once. */
const WINDOW = 32;
const RESEND_MS = 700;

/**
 * @typedef {object} End
 * @property {(frame: Bytes) => void} post
 * @property {(message: unknown) => void} deliver
 * @property {() => number} now
 * @property {number} longest bytes of a message from the other end
 */

export class Line {
  /** Whether the other end has sent what it never should. Nothing more is heard. */
  isBroken = false;
  hasSpoken = false;
  #framesSent = 0;
  #latestFrame = 0;
  /** Those with no receipt yet. @type {{n: number, kind: number, bytes: Bytes}[]} */
  #unconfirmed = [];
  #piecesMade = 0;
  #piecesSent = 0;
  #resendAt = 0;
  #piecesHeard = 0;
  /** Those that came before their turn. @type {Map<number, {kind: number, bytes: Bytes}>} */
  #early = new Map();
  /** The message that is arriving. @type {Bytes} */
  #partial = new Uint8Array();
  #keys;
  #end;

  /** @param {Keys} keys @param {End} end */
  constructor(keys, end) {
    this.#keys = keys;
    this.#end = end;
    /** When the latest new frame came. A replay doesn't count. */
    this.heardAt = end.now();
  }

  /** How many pieces the other end has yet to confirm. */
  get backlog() {
    return this.#unconfirmed.length;
  }

  /** @param {unknown} message */
  send(message) {
    const bytes = new TextEncoder().encode(JSON.stringify(message));
    if (!this.backlog) this.#resendAt = this.#end.now() + RESEND_MS;
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const kind = at + PIECE_BYTES < bytes.length ? PART : LAST;
      this.#unconfirmed.push({ n: ++this.#piecesMade, kind, bytes: bytes.subarray(at, at + PIECE_BYTES) });
    }
    this.#sendNew();
  }

  /** Ask for a sign of life. */
  probe() {
    this.#post({ kind: PROBE });
  }

  /** Send the oldest pieces again, if their receipt is overdue. */
  tend() {
    if (this.#end.now() < this.#resendAt) return;
    this.#resendAt = this.#end.now() + RESEND_MS;
    let room = 2 * PIECE_BYTES;
    for (const piece of this.#unconfirmed.slice(0, WINDOW)) if ((room -= piece.bytes.length) >= 0) this.#post(piece);
  }

  /** @param {Bytes} frame */
  async hear(frame) {
    const contents = await open(this.#keys.hearing, frame);
    if (!contents || contents.length < HEAD_BYTES || this.isBroken) return;
    const head = new DataView(contents.buffer);
    const [confirmed, n, length, kind] = [head.getUint32(0), head.getUint32(4), head.getUint16(8), head.getUint8(10)];
    const isNew = numberOf(frame) > this.#latestFrame;
    if (isNew) [this.#latestFrame, this.heardAt, this.hasSpoken] = [numberOf(frame), this.#end.now(), true];
    if (this.#unconfirmed[0]?.n <= confirmed) {
      this.#unconfirmed = this.#unconfirmed.filter((piece) => piece.n > confirmed);
      this.#resendAt = this.#end.now() + RESEND_MS;
      this.#sendNew();
    }
    const isWanted = n > this.#piecesHeard && n <= this.#piecesHeard + WINDOW && !this.#early.has(n);
    if (isWanted) this.#early.set(n, { kind, bytes: contents.subarray(HEAD_BYTES, HEAD_BYTES + length) });
    this.#deliver();
    if (kind !== RECEIPT && (isNew || isWanted)) this.#post({ kind: RECEIPT });
  }

  #deliver() {
    for (let piece; !this.isBroken && (piece = this.#early.get(this.#piecesHeard + 1)); ) {
      this.#early.delete(++this.#piecesHeard);
      this.#partial = joined(this.#partial, piece.bytes);
      this.isBroken = this.#partial.length > this.#end.longest;
      if (this.isBroken || piece.kind !== LAST) continue;
      const message = parsed(this.#partial);
      this.#partial = new Uint8Array();
      this.#end.deliver(message);
    }
  }

  #sendNew() {
    for (const piece of this.#unconfirmed.slice(0, WINDOW)) {
      if (piece.n <= this.#piecesSent) continue;
      this.#piecesSent = piece.n;
      this.#post(piece);
    }
  }

  /** @param {{kind: number, n?: number, bytes?: Bytes}} piece */
  async #post({ kind, n = 0, bytes = new Uint8Array() }) {
    const contents = new Uint8Array(Math.ceil((HEAD_BYTES + bytes.length) / PADDING) * PADDING);
    const head = new DataView(contents.buffer);
    head.setUint32(0, this.#piecesHeard);
    head.setUint32(4, n);
    head.setUint16(8, bytes.length);
    head.setUint8(10, kind);
    contents.set(bytes, HEAD_BYTES);
    this.#end.post(await seal(this.#keys.sending, headOf(DATA, ++this.#framesSent), contents));
  }
}

/** @param {Bytes} bytes @returns {unknown} */
function parsed(bytes) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return null;
  }
}
