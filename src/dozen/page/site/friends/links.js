/** What a server's `invitation` route answers, written here, since only the page knows the keys. */

/** @import { Outcome, Service } from "../relay/service.js" */
import { t } from "../../lib/language/translate.js";
import { library, namesOf } from "./connection.js";

const NONE = { link: null, qr: null, seat_link: null, seat_qr: null, can_share: false, can_publish: false };

/** Before anyone is contacted. @param {string[]} relays @returns {Outcome} */
export function consent(relays) {
  // Translators: a relay is a computer that passes messages between browsers. {relay} is its address.
  const advice = t(
    "Friends reach this browser through a relay: {relay}. Everything is encrypted, so a relay sees only " +
      "each player's internet address, and when and how much they send. All the cards are kept here, so your friends have to trust you.",
    { relay: namesOf(relays) },
  );
  return [200, JSON.stringify({ ...NONE, advice, can_share: true })];
}

/**
 * @param {URL} request
 * @param {string} token
 * @param {{invitation: string, party: string, service: Service, relays: string[], site: string, isHost: boolean}} shared
 * @returns {Promise<Outcome>}
 */
export async function links(request, token, { invitation, party, service, relays, site, isHost }) {
  const table = request.pathname.replace(/\/invitation$/, "");
  const linkTo = (/** @type {string | undefined} */ id) =>
    `${site}?t=${id}#join=${invitation}${request.searchParams.has("family") ? "&family" : ""}`;
  const link = linkTo(party) + (request.searchParams.has("beside_screen") ? "&hand" : "");
  const own = token && JSON.parse((await service.answer("POST", `${table}/move`, token, ""))[1]).token;
  const seat_link = own ? `${linkTo(table.split("/").at(-1))}&token=${own}` : null;
  const { renderSVG } = await library("uqr");
  const qrOf = (/** @type {string | null} */ text) =>
    text && `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 3, pixelSize: 1 }))}`;
  const advice = t(
    "Anyone with this link can take a seat, or watch. Play goes through {relay}, encrypted. " +
      "It runs in the host's browser, which holds every card, and pauses while that is closed or asleep.",
    { relay: namesOf(relays) },
  );
  return [200, JSON.stringify({ ...NONE, link, qr: qrOf(link), seat_link, seat_qr: qrOf(seat_link), advice, public_url: site, can_renew: isHost })];
}
