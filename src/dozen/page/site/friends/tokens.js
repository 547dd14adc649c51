/** Which tokens a host may be shown. */

/** @import { Service } from "../relay/service.js" */
import * as stored from "../../lib/storage/stored.js";
import { haveOneHost } from "../relay/cipher.js";

/**
 * The page finds a token by its table's id, which anyone can put in a link of their own. So a host
 * is shown no token that this browser got anywhere else.
 * @param {string} invitation @param {Service} host @returns {Service}
 */
export function withOwnTokens(invitation, host) {
  const note = (/** @type {string} */ token) =>
    stored.invitations.update((all) =>
      all.map((it) => (haveOneHost(it.invitation, invitation) ? { ...it, tokens: [...new Set([...it.tokens, token])] } : it)),
    );
  /** @param {string | null} token */
  const shown = (token) => {
    const secret = token?.split(".")[0];
    if (!secret) return null;
    if (stored.invitations.get().some((it) => haveOneHost(it.invitation, invitation) && it.tokens.includes(secret))) return token;
    if (stored.seats.get().some((ticket) => ticket.token.split(".")[0] === secret)) return null;
    note(secret); // from a seat's link
    return token;
  };
  return {
    async answer(method, path, token, body) {
      const outcome = await host.answer(method, path, shown(token) ?? "", body);
      const given = method === "POST" && JSON.parse(outcome[1]).token;
      if (typeof given === "string") note(given);
      return outcome;
    },
    listen(path, hello, hear, signal) {
      const greeting = JSON.parse(hello);
      return host.listen(path, JSON.stringify({ ...greeting, token: shown(greeting.token) }), hear, signal);
    },
  };
}
