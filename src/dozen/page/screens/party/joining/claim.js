/** “That's me”: coming back as yourself on another device, and confirming it for someone else. */

/** @import { Person, Visit } from "../state/types.js" */
import { openDialog } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { labelled, listed } from "../../../lib/language/formats.js";
import { t, tc } from "../../../lib/language/translate.js";
import { isolated } from "../../../lib/words.js";
import { asking, requestId } from "../../../net/api.js";
import { claimable, partInClaim } from "../state/people.js";

/** @param {Visit["table"]} table @param {number[]} members */
export function namesOf({ party }, members) {
  return listed(members.map((number) => isolated(party.members[number].name)));
}

/**
 * On a device that has somebody already, the person joins them there.
 * @param {Visit} visit
 * @param {Person} person
 * @param {string} words
 * @param {string} [look]
 */
export function claimButton(visit, { number, name, guests }, words, look) {
  const claim = async (/** @type {boolean} */ with_guests) => {
    const { api } = visit;
    const { token } = await api.post("claim", { member: number, with_guests, request_id: requestId() });
    // What comes next is on the screen beneath them.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (!api.token) visit.sitAs(token);
  };
  const onclick = asking(async () => {
    if (!guests.length) return claim(false);
    const others = namesOf(visit.table, guests);
    openDialog(
      t("Who is moving?"),
      h("p", null, t("{name} shared a device with {others}.", { name: isolated(name), others })),
      h(
        "div.menu",
        null,
        h("button.primary", { onclick: asking(() => claim(true)) }, t("Bring {others} too", { others })),
        h("button", { onclick: asking(() => claim(false)) }, t("Only {name}", { name: isolated(name) })),
      ),
    );
  });
  const props = { type: "button", "data-key": `claim ${number}`, "aria-label": labelled(words, name) };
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
  const words = t("Were you playing on another device? Carry on here, with your cards and your points.");
  openDialog(t("Who are you?"), h("p", null, words), () => claimList(visit, t("That's me")));
}

/**
 * Before adding someone under a name that is taken, ask whether they are its owner.
 * @param {Visit} visit
 * @param {Person} person
 * @param {{title: string, words: string, yes: string, no: string}} wording
 * @param {() => Promise<unknown>} addAnother
 */
export function askIfSame(visit, person, { title, words, yes, no }, addAnother) {
  const onclick = asking(() => addAnother().then(() => dialog.close()));
  const answers = [claimButton(visit, person, yes, "primary"), h("button", { onclick }, no)];
  const dialog = openDialog(title, h("p", null, words), h("div.menu", null, answers));
}

/** The claim that this device is waiting on, and those that it is asked to confirm. @param {Pick<Visit, "api" | "table">} visit */
export function claimQuestions({ api, table }) {
  const { party } = table;
  const nameOf = (/** @type {number} */ member) => namesOf(table, [member]);
  return party.claims.map(({ n, member, guests }) => {
    const [name, all, part] = [nameOf(member), namesOf(table, [member, ...guests]), partInClaim(table, n)];
    /** @param {boolean} agree @param {string} words */
    const answer = (agree, words) => {
      const onclick = asking(() => api.post("claim/answer", { claim: n, agree }));
      return h("button", { class: agree && "primary", onclick }, words);
    };
    /** @param {string} words @param {HTMLElement[]} buttons */
    const box = (words, ...buttons) =>
      h("div.summons", { "data-key": `claim ${n}`, role: "status" }, h("p", null, words), buttons);
    const waiting =
      [member, ...guests].includes(party.host)
        ? t("Waiting for another player to confirm that you are {name}.", { name })
        : t("Waiting for {host} to confirm that you are {name}.", { name, host: nameOf(member === party.in_charge ? party.host : party.in_charge) });
    if (part === "waits") return box(waiting, answer(false, t("Cancel")));
    if (part === "fetches") return box(t("Move {names} to this device?", { names: all }), answer(true, tc("button: bring a player to this device", "Move here")), answer(false, t("Cancel")));
    const question = guests.length
      ? t("Someone on another device says that they are {name}, and wants to carry on there with {others}.", { name, others: namesOf(table, guests) })
      : t("Someone on another device says that they are {name}, and wants to carry on there.", { name });
    return part === "confirms" && box(question, answer(true, t("Yes, that's {name}", { name })), answer(false, t("No")));
  });
}
