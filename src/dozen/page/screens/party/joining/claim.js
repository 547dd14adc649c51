/** “That's me”: coming back as yourself on another device, and confirming it for someone else. */

/** @import { Person, Visit } from "../state/types.js" */
import { openDialog } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { isolated } from "../../../lib/words.js";
import { asking, requestId } from "../../../net/api.js";
import { claimable } from "../state/people.js";

/**
 * On a device that has somebody already, the person joins them there.
 * @param {Visit} visit
 * @param {Person} person
 * @param {string} words
 * @param {string} [look]
 */
export function claimButton(visit, { number, name }, words, look) {
  const onclick = asking(async (event) => {
    const dialog = /** @type {Element} */ (event.currentTarget).closest("dialog");
    const { api } = visit;
    const { token } = await api.post("claim", { member: number, request_id: requestId() });
    dialog?.close();
    if (!api.token) visit.sitAs(token);
  });
  const props = { type: "button", "data-key": `claim ${number}`, "aria-label": `${words}: ${name}` };
  return h("button", { ...props, class: look, onclick }, words);
}

/** @param {Visit} visit @param {string} words on each one's button */
export function claimList(visit, words) {
  const rows = claimable(visit.table).map((person) => {
    const name = h("b.grow", null, h("bdi", null, person.name));
    return h("li", { "data-key": person.number }, name, claimButton(visit, person, words, "quiet"));
  });
  return rows.length > 0 && h("ul.plain.sitters", null, rows);
}

/** @param {Visit} visit */
export function openClaims(visit) {
  const words = "Were you playing on another device? Carry on here, with your cards and your points.";
  openDialog("Who are you?", h("p", null, words), () => claimList(visit, "That's me"));
}

/** The claim that this device is waiting on, and those that it is asked to confirm. @param {Pick<Visit, "api" | "table">} visit */
export function claimQuestions({ api, table: { party } }) {
  const nameOf = (/** @type {number} */ member) => isolated(party.members[member].name);
  return party.claims.map(({ n, member }) => {
    const name = nameOf(member);
    /** @param {boolean} agree @param {string} words */
    const answer = (agree, words) => {
      const onclick = asking(() => api.post("claim/answer", { claim: n, agree }));
      return h("button", { class: agree && "primary", onclick }, words);
    };
    /** @param {string} words @param {HTMLElement[]} buttons */
    const box = (words, ...buttons) =>
      h("div.summons", { "data-key": `claim ${n}`, role: "status" }, h("p", null, words), buttons);
    const waiting =
      member === party.host
        ? `Waiting for another player to confirm that you are ${name}.`
        : `Waiting for ${nameOf(member === party.in_charge ? party.host : party.in_charge)} to confirm that you are ${name}.`;
    if (n === party.your_claim) return box(waiting, answer(false, "Cancel"));
    const question = `Someone on another device says that they are ${name}, and wants to carry on there.`;
    return party.can_answer.includes(n) && box(question, answer(true, `Yes, that's ${name}`), answer(false, "No"));
  });
}
