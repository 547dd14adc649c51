/** A night's points: the running table, each game's share of it, and the podium. */

/** @import { Member, Night, NightResult } from "../../../lib/types.js" */
import { avatar } from "../../../board/felt/seat.js";
import { h, icon } from "../../../lib/dom.js";
import { commas, labelled, listed, ordinal } from "../../../lib/language/formats.js";
import { t, tc, tn } from "../../../lib/language/translate.js";
import { titleOf } from "../../../lib/titles.js";
import { pages } from "../../../net/transport.js";
import { isolated } from "../../../lib/words.js";

const STEPS = 3;

/** Ties make halves. @param {number} points */
function inHalves(points) {
  return `${Math.floor(points)}${points % 1 ? "½" : ""}`;
}

/** Those who have played, the best first. @param {Night} night */
function ranked({ members }) {
  return [...members.entries()]
    .filter(([, member]) => member.games > 0)
    .sort(([, a], [, b]) => b.points - a.points);
}

/** @param {Member} member */
function nameOf({ name, bot }) {
  return [h("bdi", null, name), bot && h("i.muted", null, " ", tc("after a bot's name", "bot"))];
}

/** @param {Night} night */
export function runningTable(night) {
  const last = night.results.at(-1);
  const rows = ranked(night).map(([number, member]) => {
    const gain = last?.places.find((each) => each.member === number)?.points;
    const place = h("span.place", { "data-place": member.place }, ordinal(member.place ?? 0));
    return h(
      "tr",
      { "data-key": number },
      h("th", { scope: "row" }, place, " ", nameOf(member)),
      h("td.muted", null, gain ? `+${inHalves(gain)}` : "–"),
      h("td.points", null, inHalves(member.points)),
    );
  });
  const heads = [t("Player"), last && titleOf(last), t("Points")].map((title) => h("th", { scope: "col" }, title));
  return (
    night.games > 0 &&
    h(
      "table.running",
      null,
      h("caption", null, tn("The night, after {n} game", "The night, after {n} games", night.games)),
      h("thead", null, h("tr", null, heads)),
      h("tbody", null, rows),
    )
  );
}

/** Each game, with its places and its replay. @param {Night} night */
export function pastGames({ results, members }) {
  /** @param {NightResult} result */
  const line = ({ table, places, ...game }) => {
    const order = places
      .toSorted((a, b) => a.place - b.place)
      .map(({ member, points }) => `${isolated(members[member].name)} ${inHalves(points)}`);
    const replay = h("a", { href: `${pages.table(table)}#replay`, title: tc("noun", "Replay") }, titleOf(game));
    return h("li", null, replay, labelled("", commas(order)));
  };
  return [
    h("ul.plain.column.small", null, results.map(line)),
    h(
      "p.small.muted",
      null,
      t("Last place earns 1 point, and each place above it 1 more. Ties share."),
    ),
  ];
}

/** @param {Night} night */
export function podium(night) {
  const members = ranked(night).map(([, member]) => member);
  const at = (/** @type {number} */ place) => members.filter((member) => member.place === place);
  const steps = Array.from({ length: STEPS }, (_, index) => index + 1)
    .filter((place) => at(place).length)
    .map((place) =>
      h(
        "li",
        { "data-place": place },
        place === 1 && icon("crown"),
        at(place).map((member) => h("b", null, avatar(member.name, night.members.indexOf(member), Boolean(member.bot), member.character), h("span", null, nameOf(member)))),
        h("div.step", null, h("b", null, ordinal(place)), " ", pointsOf(at(place)[0])),
      ),
    );
  const names = listed(at(1).map(({ name }) => isolated(name)));
  const victory = tn("{names} won the night", "{names} won the night", at(1).length, { names });
  return [h("h2.victor", null, victory), h("ol.plain.podium", null, steps)];
}

/** @param {Member} member */
function pointsOf({ points }) {
  return tn("{n} point", "{n} points", points, { n: inHalves(points) });
}
