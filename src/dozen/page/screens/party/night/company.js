/** Who is at a night, and whether they are in the next game. */

/** @import { Visit } from "../visit.js" */
/** @import { Member, Night, Table } from "../../../lib/types.js" */
import { asking } from "../../../net/api.js";
import { avatar } from "../../../board/seat.js";
import { guestButton } from "../device/guests.js";
import { h } from "../../../lib/dom.js";
import { askForName } from "../joining/name.js";
import { pages } from "../../../net/transport.js";

const STATUSES = { in: "", asked: "Asked", out: "Sitting out", left: "Left" };

/** The people, by number. @param {Night} night @param {Member["status"][]} statuses */
export function having({ members }, ...statuses) {
  return [...members.entries()].filter(([, { bot, status }]) => !bot && statuses.includes(status));
}

/** @param {Table} table @param {number} person */
export function isHere({ device }, person) {
  return device.some((each) => each.person === person);
}

/** @param {Night} night @param {(member: Member, number: number) => HTMLElement[]} [buttons] */
export function companyList(night, buttons) {
  const rows = having(night, "in", "asked", "out").map(([number, member]) => {
    const roles = [
      number === night.host && "Host",
      STATUSES[member.status],
      !member.online && "Away",
    ];
    const said = h("div.small.muted", null, roles.filter(Boolean).join(" · "));
    const who = h("div.grow", null, h("b", null, h("bdi", null, member.name)), said);
    return h(
      "li",
      { "data-key": number },
      avatar(member.name, number, false),
      who,
      buttons?.(member, number),
    );
  });
  return h("ul.plain.sitters", null, rows);
}

/** The list, with what this device may do about each. @param {Visit} visit @param {Table} table @param {Night} night */
export function company(visit, table, night) {
  const { api, catalogue } = visit;
  /** @param {string} words @param {string} name @param {() => unknown} act */
  const button = (words, name, act) => {
    const props = { "data-key": words, "aria-label": `${words}: ${name}` };
    return h("button.quiet", { ...props, onclick: asking(async () => act()) }, words);
  };
  /** @param {Member} member @param {number} number */
  const buttons = ({ name, status, seat }, number) => {
    const become = (/** @type {string} */ to) => () =>
      api.post("night/status", { member: number, status: to });
    const own = table.device.find(({ person }) => person === number);
    if (!own && !isHere(table, night.host)) return [];
    const found = [
      status === "out"
        ? button("Play", name, become("in"))
        : button("Sit out", name, become("out")),
    ];
    const wording = {
      title: "Rename",
      label: "Name",
      action: "Save",
      longest: catalogue.limits.name,
      value: name,
    };
    if (own && !table.view) {
      const rename = (/** @type {string} */ to) => api.as(own.guest).post("rename", { name: to });
      found.push(button("Rename", name, () => askForName(wording, rename)));
    }
    if (own?.guest) found.push(button("Leave", name, become("left")));
    if (!own && seat === null) found.push(button("Remove", name, become("removed")));
    return found;
  };
  const owner = table.device.find(({ guest }) => !guest)?.person;
  const leave = asking(async () => {
    await api.post("night/status", { member: owner, status: "left" });
    location.assign(pages.home);
  });
  const comeBack = having(night, "left")
    .filter(([number]) => isHere(table, number))
    .map(([member, { name }]) => {
      const onclick = asking(() => api.post("night/status", { member, status: "in" }));
      return h("button", { "data-key": member, onclick }, "Come back: ", h("bdi", null, name));
    });
  const isPresent = owner !== undefined && night.members[owner].status !== "left";
  const own = isPresent
    ? [guestButton(visit, table), h("button", { "data-key": "leave", onclick: leave }, "Leave")]
    : [];
  return [companyList(night, buttons), h("div.row", null, comeBack, own)];
}
