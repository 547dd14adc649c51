/**
 * Keys and sealed frames, all by WebCrypto's ECDH, HKDF-SHA-256 and AES-256-GCM. A link holds a
 * random secret of 16 bytes and the host's P-256 public key.
 *
 * 1. A guest knocks with a new public key, sealed under a key derived from the link. The guest's
 *    topics lie under `dozen/`, and are named from the link and that public key.
 * 2. The host's welcome has a new public key too. A key for each direction is derived from the
 *    guest's key and both of the host's, so only the host can write a welcome, and a recording is
 *    useless in a later connection.
 * 3. Both send data frames, each with its number as the nonce. A frame holds a count of the pieces
 *    received, and one piece of a message, of up to 16 KiB and padded to a multiple of 256 bytes.
 *    Pieces are sent again until they are confirmed.
 */

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{sending: CryptoKey, hearing: CryptoKey}} Keys one end's, for one line */

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const SECRET_BYTES = 16;
const POINT_BYTES = 65;
const NONCE_BYTES = 12;
/** An invitation is a secret and the host's public key, in base64url. */
const INVITATION = /^[\w-]{108}$/;

/** A frame's first byte. */
export const [KNOCK, WELCOME, DATA] = [1, 2, 3];

/** A party's invitation, and the private key that only its host's browser keeps. */
export async function newIdentity() {
  const { privateKey, point } = await newPair(true);
  const bytes = joined(crypto.getRandomValues(new Uint8Array(SECRET_BYTES)), point);
  return { invitation: base64(bytes), key: await crypto.subtle.exportKey("jwk", privateKey) };
}

/** With a new secret, and the same host. @param {string} invitation */
export function renewed(invitation) {
  const bytes = bytesOf(invitation);
  crypto.getRandomValues(bytes.subarray(0, SECRET_BYTES));
  return base64(bytes);
}

/** Whether two invitations hold the same public key, whatever their secrets. @param {string} one @param {string} other */
export function haveOneHost(one, other) {
  const keyOf = (/** @type {string} */ invitation) => bytesOf(invitation).subarray(SECRET_BYTES).join();
  return one === other || (isWhole(one) && isWhole(other) && keyOf(one) === keyOf(other));
}

/** @param {string} invitation */
export function isWhole(invitation) {
  return INVITATION.test(invitation);
}

/** A part of the public key: it tells invitations apart, and opens nothing. @param {string} invitation */
export function nameOf(invitation) {
  return invitation.slice(24, 36);
}

/** What everyone who has an invitation knows. */
export class Invitation {
  /** @param {Bytes} secret @param {CryptoKey} hostKey @param {CryptoKey} knockKey @param {string} topic */
  constructor(secret, hostKey, knockKey, topic) {
    this.secret = secret;
    this.hostKey = hostKey;
    this.knockKey = knockKey;
    this.topic = topic;
  }

  /** Null if it is cut short or damaged. @param {string} text */
  static async read(text) {
    if (!isWhole(text)) return null;
    const bytes = bytesOf(text);
    const [secret, hostKey] = [bytes.slice(0, SECRET_BYTES), await publicKey(bytes.slice(SECRET_BYTES))];
    if (!hostKey) return null;
    const topic = base64((await derived(bytes, secret, "topic")).slice(0, 15));
    return new Invitation(secret, hostKey, await aesKey(bytes, secret, "knock"), `dozen/${topic}`);
  }

  /** A guest's first frame for a new line, and the way to read its answer. */
  async knock() {
    const { privateKey, point } = await newPair();
    const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    /** Null unless the host wrote it, for this knock. @param {Bytes} frame */
    const welcomed = async (frame) => {
      const hostPoint = frame.slice(1 + NONCE_BYTES, 1 + NONCE_BYTES + POINT_BYTES);
      const fresh = await publicKey(hostPoint);
      if (!fresh) return null;
      const [up, down] = await this.#lineKeys(await agreed(privateKey, this.hostKey), await agreed(privateKey, fresh));
      const isSound = await open(down, frame, POINT_BYTES);
      return isSound && { name: base64(hostPoint), keys: { sending: up, hearing: down } };
    };
    return { id: await idOf(point), frame: await seal(this.knockKey, joined([KNOCK], nonce), point), welcomed };
  }

  /** The guest's public key in a knock. Null unless they have the invitation. @param {string} id @param {Bytes} frame */
  async knocker(id, frame) {
    const point = await open(this.knockKey, frame);
    return point && id === (await idOf(point)) ? publicKey(point) : null;
  }

  /**
   * The host's answer to a knock. Its key is new each time, so that a recording can't be played
   * to a host that has reloaded.
   * @param {CryptoKey} ownKey @param {CryptoKey} guestKey
   */
  async welcome(ownKey, guestKey) {
    const { privateKey, point } = await newPair();
    const [up, down] = await this.#lineKeys(await agreed(ownKey, guestKey), await agreed(privateKey, guestKey));
    const frame = await seal(down, joined(headOf(WELCOME, 0), point), new Uint8Array());
    return { frame, keys: { sending: down, hearing: up } };
  }

  /** @param {Bytes} lasting @param {Bytes} fresh */
  #lineKeys(lasting, fresh) {
    return Promise.all(["up", "down"].map((way) => aesKey(joined(lasting, fresh), this.secret, way)));
  }
}

/** @param {JsonWebKey} key */
export function privateKeyOf(key) {
  return crypto.subtle.importKey("jwk", key, CURVE, false, ["deriveBits"]);
}

/** A frame's kind, and its number as the nonce. @param {number} kind @param {number} number */
export function headOf(kind, number) {
  const head = joined([kind], new Uint8Array(NONCE_BYTES));
  new DataView(head.buffer).setBigUint64(head.length - 8, BigInt(number));
  return head;
}

/** @param {Bytes} frame */
export function numberOf(frame) {
  return Number(new DataView(frame.buffer, frame.byteOffset).getBigUint64(1 + NONCE_BYTES - 8));
}

/** The head stays readable, and can't be changed. @param {CryptoKey} key @param {Bytes} head @param {Bytes} contents */
export async function seal(key, head, contents) {
  return joined(head, new Uint8Array(await crypto.subtle.encrypt(gcm(head), key, contents)));
}

/** Null if it was altered, or is not for this key. @param {CryptoKey} key @param {Bytes} frame @param {number} [more] bytes of head, after the nonce */
export function open(key, frame, more = 0) {
  const end = 1 + NONCE_BYTES + more;
  return crypto.subtle.decrypt(gcm(frame.slice(0, end)), key, frame.subarray(end)).then(
    (contents) => new Uint8Array(contents),
    () => null,
  );
}

/** @param {ArrayLike<number>[]} parts */
export function joined(...parts) {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** @param {Bytes} head */
function gcm(head) {
  return { name: "AES-GCM", iv: head.subarray(1, 1 + NONCE_BYTES), additionalData: head };
}

async function newPair(isKept = false) {
  const pair = await crypto.subtle.generateKey(CURVE, isKept, ["deriveBits"]);
  return { privateKey: pair.privateKey, point: new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey)) };
}

/** Null for a point that is not on the curve. @param {Bytes} point */
function publicKey(point) {
  return crypto.subtle.importKey("raw", point, CURVE, true, []).catch(() => null);
}

/** @param {CryptoKey} own @param {CryptoKey} theirs */
async function agreed(own, theirs) {
  return new Uint8Array(await crypto.subtle.deriveBits({ name: "ECDH", public: theirs }, own, 256));
}

/** @param {Bytes} material @param {Bytes} salt @param {string} use */
async function derived(material, salt, use) {
  const key = await crypto.subtle.importKey("raw", material, "HKDF", false, ["deriveBits"]);
  const info = new TextEncoder().encode(`dozen relay 1 ${use}`);
  return new Uint8Array(await crypto.subtle.deriveBits({ name: "HKDF", hash: "SHA-256", salt, info }, key, 256));
}

/** @param {Bytes} material @param {Bytes} salt @param {string} use */
async function aesKey(material, salt, use) {
  return crypto.subtle.importKey("raw", await derived(material, salt, use), "AES-GCM", false, ["encrypt", "decrypt"]);
}

/** A line is named for its guest's key, so nobody else can knock in its name. @param {Bytes} point */
async function idOf(point) {
  return base64(new Uint8Array(await crypto.subtle.digest("SHA-256", point), 0, 15));
}

/** @param {string} text in base64url */
function bytesOf(text) {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
}

/** @param {Bytes} bytes a multiple of three needs no padding */
function base64(bytes) {
  return btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_");
}
