/** Who is in charge, and the settings that are theirs. */

/** @import { Pair } from "../../../lib/forms.js" */
/** @import { Table } from "../../../lib/types.js" */
/** @import { Visit } from "../state/types.js" */
import { closeDialog, openDialog, toast } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { checkbox, dropdown, segments, setting } from "../../../lib/forms.js";
import { t, tc, tn } from "../../../lib/language/translate.js";
import { changeSettings } from "../../../lib/settings.js";
import { isolated } from "../../../lib/words.js";
import { asking, reasonOf } from "../../../net/api.js";
import { canInvite } from "../../../net/transport.js";
import { may, onDevice, present } from "../state/people.js";

const TIMERS = [15, 30, 60, 120, 300];

/** Said while the deputy has the host's buttons. @param {Table} table */
export function deputyNote({ party: { members, host, in_charge } }) {
  const [absent, deputy] = [host, in_charge].map((number) => isolated(members[number].name));
  const words =
    members[host].status === "left"
      ? t("{host} has left, so {deputy} is in charge.", { host: absent, deputy })
      : t("{host} is away, so {deputy} is in charge for now.", { host: absent, deputy });
  return host !== in_charge && h("p.party-note", { role: "status" }, words);
}

/** @param {Visit} visit */
export function hostSettings(visit) {
  const { api, table, catalogue } = visit;
  if (!may(table, "lead")) return null;
  /** @param {object} changes */
  const change = (changes) => api.post("settings", changes).catch((error) => toast(reasonOf(error)));
  /** @type {Pair[]} */
  const timers = [...new Set([...TIMERS, table.timer ?? TIMERS[0]])].map((seconds) => [
    `${seconds}`,
    tn("{n} second", "{n} seconds", seconds),
  ]);
  const timer = dropdown([["", tc("no turn timer", "None")], ...timers], `${table.timer ?? ""}`, (to) =>
    change({ timer: Number(to) || null }),
  );
  /** @type {Record<string, string>} */
  const labels = {
    // Translators: the five paces stand side by side on a phone. "Whenever" is a game over days.
    slow: tc("pace", "Slow"),
    normal: tc("pace", "Normal"),
    fast: tc("pace", "Fast"),
    instant: tc("pace", "Instant"),
    whenever: tc("pace", "Whenever"),
  };
  /** @type {Pair[]} */
  const paces = catalogue.paces.map((pace) => [pace, labels[pace]]);
  const hasCompany = table.status === "waiting" || present(table).length > 1;
  return [
    segments(t("Pace"), paces, table.pace, (pace) => {
      if (pace !== "whenever") changeSettings({ pace }); // which is this party's, and no habit
      change({ pace });
    }),
    table.pace === "whenever"
      ? h("p.muted.small", null, t("A game over days: everyone moves when they can. There is no timer, calls are made for you, and races go round in turn."))
      : setting(t("Turn timer"), t("When it runs out, a bot plays that turn."), timer),
    hasCompany &&
      setting(
        t("Allow hints"),
        t("When two or more people play. The log says who took one."),
        checkbox(table.party.hints, (hints) => change({ hints })),
      ),
    hasCompany &&
      canInvite &&
      setting(
        t("Let nobody new in"),
        t("Those who have joined can come back. Anyone with the link can still watch, but they and the big screen get no chat."),
        checkbox(table.party.locked, (locked) => change({ locked })),
      ),
  ];
}

/** @param {Visit} visit */
export function handOverButton(visit) {
  const props = { "data-key": "hand over", onclick: () => handOver(visit) };
  const isOffered = may(visit.table, "own") && heirs(visit.table).length > 0;
  return isOffered && h("button", props, t("Make someone else the host"));
}

/** @param {Table} table */
function heirs(table) {
  return present(table).filter(({ number }) => !onDevice(table, number));
}

/** @param {Visit} visit */
function handOver({ api, table }) {
  const buttons = heirs(table).map(({ number, name }) => {
    const onclick = asking(() => api.post("night/host", { member: number }).then(() => dialog.close()));
    return h("button", { onclick }, t("Make {name} the host", { name: isolated(name) }));
  });
  const dialog = openDialog(
    t("A new host"),
    h("p", null, t("They get the host's buttons for good, and only they can give them back.")),
    h("div.menu", null, buttons, h("button", { onclick: closeDialog }, t("Stay the host"))),
  );
}
