/** The list of a party's people, with what this device may do about each. */

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Deed } from "../state/people.js" */
/** @import { Person, Visit } from "../state/types.js" */
import { avatar } from "../../../board/felt/seat.js";
import { characterAt } from "../../cast/record.js";
import { h } from "../../../lib/dom.js";
import { labelled } from "../../../lib/language/formats.js";
import { t, tc } from "../../../lib/language/translate.js";
import { changeSettings } from "../../../lib/settings.js";
import { isolated } from "../../../lib/words.js";
import { asking, unless } from "../../../net/api.js";
import { forgetSeat } from "../../../net/seats.js";
import { isShared, pages } from "../../../net/transport.js";
import { askFirst, askForName } from "../../common/ask.js";
import { levelOf } from "../../setup/bots.js";
import { openOtherDevice } from "../invitation/invitation.js";
import { askIfSame, claimButton, claimList, namesOf } from "../joining/claim.js";
import { claimable, deeds, lineUp, namesake, onDevice, present } from "../state/people.js";
import { swapButton } from "./seats.js";

/** @returns {Record<Deed, [words: string, act: (visit: Visit, person: Person) => unknown]>} */
const allDeeds = () => ({
  play: [tc("button: take part in the next game", "Play"), (visit, person) => setStatus(visit, person, "in")],
  sit_out: [t("Sit out"), (visit, person) => setStatus(visit, person, "out")],
  rename: [t("Rename"), rename],
  leave: [t("Leave"), leave],
  come_back: [t("Come back"), (visit, person) => setStatus(visit, person, "in")],
  remove: [tc("button: put a player out", "Remove"), remove],
  bring_back: [t("Bring back"), (visit, person) => setStatus(visit, person, "in")],
});

/** @param {Visit} visit @param {(person: Person) => Child} [buttons] */
export function peopleList({ table, catalogue }, buttons) {
  const rows = lineUp(table).map(({ seat, person }) => {
    const bot = seat === null ? null : table.seats[seat].bot;
    const key = { "data-key": person?.number ?? `seat ${seat}` };
    if (!person && !bot) return h("li.muted", key, h("span.avatar.open"), t("Open seat"));
    const name = person?.name ?? table.seats[seat ?? 0].name ?? t("A bot");
    const roles = person ? rolesOf(table, person) : [levelOf(catalogue, bot)];
    const said = h("div.small.muted", null, roles.filter(Boolean).join(" · "));
    const who = h("div.grow", null, h("b", null, h("bdi", null, name)), said);
    const face = avatar(name, seat ?? person?.number ?? 0, !person, seat === null ? null : characterAt(table, seat));
    return h("li", { ...key, class: person?.status === "left" && "gone" }, face, who, person && buttons?.(person));
  });
  return h("ul.plain.sitters", null, rows);
}

/** The list with its buttons. @param {Visit} visit */
export function peopleAndDeeds(visit) {
  const { table, api } = visit;
  /** @param {Person} person */
  const buttons = (person) => {
    if (!api.token && !person.online) return claimButton(visit, person, t("That's me"), "quiet");
    const offered = deeds(table, person).map((deed) => {
      const [words, act] = allDeeds()[deed];
      const props = { "data-key": deed, "aria-label": labelled(words, person.name) };
      return h("button.quiet", { ...props, onclick: asking(async () => act(visit, person)) }, words);
    });
    return h("div.deeds", null, offered);
  };
  const isPresent = present(table).some(({ number }) => onDevice(table, number));
  const move = { "data-key": "move", onclick: () => openOtherDevice(visit) };
  return [
    peopleList(visit, buttons),
    isPresent &&
      h(
        "div.row.party-ways",
        null,
        h("button", { "data-key": "guest", onclick: () => addGuest(visit) }, t("Add someone on this device")),
        swapButton(visit),
        isShared() && table.status === "waiting" && h("button.quiet", move, t("Play on another device")),
      ),
  ];
}

/** @param {Visit["table"]} table @param {Person} person */
function rolesOf(table, { number, status, removed, online }) {
  const { party, device } = table;
  const statuses = { in: "", asked: tc("a player who has yet to answer", "Asked"), out: t("Sitting out"), left: tc("a player who has gone", "Left") };
  return [
    onDevice(table, number) && (number === device[0].person ? tc("subject", "You") : t("On this device")),
    number === party.host && t("Host"),
    number === party.deputy && tc("who stands in for the host", "Deputy"),
    removed ? tc("a player who was put out", "Removed") : statuses[status],
    !online && status !== "left" && tc("a player who is not connected", "Away"),
  ];
}

/** @param {Visit} visit @param {Person} person @param {string} status */
function setStatus({ api }, { number }, status) {
  return api.post("night/status", { member: number, status });
}

/** @param {Visit} visit @param {Person} person */
function rename({ api, table, catalogue }, { number, name: value }) {
  const isOwner = number === table.device[0].person;
  const label = isOwner ? t("Your name") : t("Their name");
  const wording = { title: t("Rename"), label, action: t("Save"), longest: catalogue.limits.name, value };
  askForName(wording, async (name) => {
    await api.as(onDevice(table, number)?.guest ?? 0).post("rename", { name });
    if (isOwner) changeSettings({ name });
  });
}

/** A device's owner takes it along, and everyone on it. @param {Visit} visit @param {Person} person */
async function leave(visit, person) {
  const { api, table } = visit;
  // Before a first deal there is nothing to come back to, so the token and the name are given up.
  const isForGood = !table.night && table.status === "waiting";
  const own = api.as(onDevice(table, person.number)?.guest ?? 0);
  await (isForGood ? own.post("leave").catch(unless("bad_token")) : setStatus(visit, person, "left"));
  if (person.number !== table.device[0].person) return;
  if (isForGood) forgetSeat(api.id, api.deviceToken);
  location.assign(pages.home);
}

/** @param {Visit} visit @param {Person} person */
function remove(visit, person) {
  const name = isolated(person.name);
  const words = person.guests.length
    ? t(
        "{names} share a device, so they lose their places together, and can only watch. You can bring them back later, with any points that they have.",
        { names: namesOf(visit.table, [person.number, ...person.guests]) },
      )
    : t("{name} loses their place, and can only watch. You can bring them back later, with any points that they have.", { name });
  askFirst({ title: t("Remove {name}?", { name }), words, no: tc("button: about one player", "Keep them"), yes: tc("button: about one player", "Remove them") }, () =>
    setStatus(visit, person, "removed"),
  );
}

/** @param {Visit} visit */
function addGuest(visit) {
  const { api, table, catalogue } = visit;
  const guest = 1 + Math.max(...table.device.map((each) => each.guest));
  const wording = { title: t("Someone on this device"), label: t("Their name"), action: t("Add") };
  const others = () =>
    claimable(visit.table).length > 0 &&
    h("details", null, h("summary", null, t("Someone who has joined already")), claimList(visit, tc("button: bring a player to this device", "Move here")));
  const take = async (/** @type {string} */ name) => {
    const add = () => api.post("guests", { guest, name });
    const person = namesake(visit.table, name);
    if (!person) return add();
    const known = isolated(person.name);
    const words = t("{name} has joined already, and can carry on here with their cards and their points.", { name: known });
    askIfSame(visit, person, { title: t("Is that the same {name}?", { name: known }), words, yes: tc("button: bring a player to this device", "Move here"), no: t("No, somebody else") }, add);
  };
  askForName({ ...wording, longest: catalogue.limits.name }, take, others);
}
