/** A tab at a party that another browser hosts. It loads no Python. */

/** @import { Outcome, Service } from "../relay/service.js" */
/** @import { Visit } from "./invitations.js" */
import { Invitation } from "../relay/cipher.js";
import { Guest } from "../relay/guest.js";
import { refusal } from "../relay/service.js";
import { connect, namesOf } from "./connection.js";
import { withOwnTokens } from "./tokens.js";

const DAMAGED = "This link is incomplete. Open the invitation that you were sent, or ask for it again.";
const NO_RELAY = "This site has no relay, so it can't reach a friend's table.";
const INSECURE = "Playing with friends needs an address that starts with https.";

/** @param {Visit} visit @param {string[]} relays @returns {Promise<Service>} */
export async function visit({ invitation: text }, relays) {
  if (!relays.length || !isSecureContext) return refusing("no_relay", isSecureContext ? NO_RELAY : INSECURE);
  const invitation = await Invitation.read(text);
  if (!invitation) return refusing("bad_link", DAMAGED);
  const trouble = (/** @type {Guest} */ { isAway }, /** @type {boolean} */ isCutOff) => {
    if (isCutOff) return `The relay, ${namesOf(relays)}, can't be reached. Trying again…`;
    return isAway ? "The host is away. Play goes on as soon as they have this game on their screen." : "";
  };
  return withOwnTokens(text, await knock(invitation, relays, trouble));
}

/** @param {Invitation} invitation @param {string[]} relays @param {(guest: Guest, isCutOff: boolean) => string} trouble @param {AbortSignal} [signal] */
export function knock(invitation, relays, trouble, signal) {
  const begin = (/** @type {import("../relay/brokers.js").Brokers} */ brokers) => {
    const guest = new Guest(invitation, brokers, Date.now);
    brokers.connected = () => guest.knock();
    return guest;
  };
  return connect(relays, begin, trouble, signal);
}

/** @param {string} code @param {string} detail @returns {Service} */
function refusing(code, detail) {
  const [status, json] = refusal(404, code, detail);
  return { answer: async () => [status, json], listen: async () => /** @type {Outcome} */ ([4000 + status, json]) };
}
