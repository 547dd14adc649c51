/** A tab at a party that another browser hosts. It loads no Python. */

/** @import { Outcome, Service } from "../relay/service.js" */
/** @import { Visit } from "./invitations.js" */
import { t } from "../../lib/language/translate.js";
import { Invitation } from "../relay/cipher.js";
import { Guest } from "../relay/guest.js";
import { refusal } from "../relay/service.js";
import { connect, namesOf, VERSION, versionsDiffer } from "./connection.js";
import { withOwnTokens } from "./tokens.js";

/** @param {Visit} visit @param {string[]} relays @returns {Promise<Service>} */
export async function visit({ invitation: text }, relays) {
  if (!isSecureContext) return refusing("no_relay", () => t("Playing with friends needs an address that starts with https."));
  if (!relays.length) return refusing("no_relay", () => t("This site has no relay, so it can't reach a friend's table."));
  const invitation = await Invitation.read(text);
  if (!invitation) return refusing("bad_link", () => t("This link is incomplete. Open the invitation that you were sent, or ask for it again."));
  const trouble = (/** @type {Guest} */ { isAway, versionDiffers }, /** @type {boolean} */ isCutOff) => {
    if (isCutOff) return t("The relay, {relay}, can't be reached. Trying again…", { relay: namesOf(relays) });
    if (!isAway) return versionDiffers ? versionsDiffer() : "";
    return t("The host is away. Play goes on as soon as they have this game on their screen. If they have sent a new link, open that.");
  };
  return withOwnTokens(text, await knock(invitation, relays, trouble));
}

/** @param {Invitation} invitation @param {string[]} relays @param {(guest: Guest, isCutOff: boolean) => string} trouble @param {AbortSignal} [signal] */
export function knock(invitation, relays, trouble, signal) {
  const begin = (/** @type {import("../relay/brokers.js").Brokers} */ brokers) => {
    const guest = new Guest(invitation, brokers, Date.now, VERSION);
    brokers.connected = () => guest.knock();
    return guest;
  };
  return connect(relays, begin, trouble, signal);
}

/** @param {string} code @param {() => string} detail worded late, since the page's language may not have loaded @returns {Service} */
function refusing(code, detail) {
  const answer = async () => refusal(404, code, detail());
  return { answer, listen: () => answer().then(([status, json]) => /** @type {Outcome} */ ([4000 + status, json])) };
}
