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
  return party.claims.map(({ n, member }) => {
    const name = isolated(party.members[member].name);
    const props = { "data-key": `claim ${n}`, role: "status" };
    if (n === party.your_claim) {
      const words =
        member === party.in_charge
          ? `Another player must confirm that you are ${name}. Ask them to look at their screen.`
          : `Waiting for ${isolated(party.members[party.in_charge].name)} to confirm that you are ${name}.`;
      return h("div.summons", props, h("p", null, words));
    }
    const answer = (/** @type {boolean} */ agree) =>
      asking(() => api.post("claim/answer", { claim: n, agree }));
    return (
      party.can_answer.includes(n) &&
      h(
        "div.summons",
        props,
        h("p", null, `Someone on another device says that they are ${name}, and would get ${name}'s cards and points.`),
        h("button.primary", { onclick: answer(true) }, `Yes, that's ${name}`),
        h("button", { onclick: answer(false) }, "No"),
      )
    );
  });
}
