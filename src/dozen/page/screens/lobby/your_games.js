/** The games that this browser has a seat in. */

/** @import { Child } from "../../lib/dom.js" */
/** @import { Summary } from "../../net/my_tables.js" */
import { verdict } from "../../board/results/scores.js";
import { markTurn } from "../../lib/device/alerts.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { h, redraw } from "../../lib/dom.js";
import { checkbox, setting } from "../../lib/forms.js";
import { dated, listed, sentences } from "../../lib/language/formats.js";
import { t, tc } from "../../lib/language/translate.js";
import * as stored from "../../lib/storage/stored.js";
import { titleOf } from "../../lib/titles.js";
import { isolated, Names } from "../../lib/words.js";
import { asking, reasonOf, request, unless } from "../../net/api.js";
import { keepsFriendsWaiting, myTables, partyMark } from "../../net/my_tables.js";
import { forgetSeat, tokenFor } from "../../net/seats.js";
import { friendsTables, pages } from "../../net/transport.js";
import { catchUp, today } from "../daily/diary.js";
import { isFinished, waitingAmong } from "./waiting.js";

const MOST_UNFOLDED = 2;
const LOOK_EVERY_MS = 60_000;

export class YourGames {
  /** @type {Summary[]} */
  tables = [];
  problem = "";
  isLoaded = false;
  #isOnShow = true;

  constructor() {
    addEventListener("storage", ({ key }) => key === stored.seats.key && this.load());
    // Friends may move while the lobby stays open.
    const look = () => this.#isOnShow && this.tables.some((table) => !table.alone && !isFinished(table)) && this.load();
    setInterval(look, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", () => document.hidden || look());
    addEventListener("arrive", () => (this.#isOnShow = false), { once: true });
    this.load();
  }

  async load() {
    try {
      [this.tables, this.problem, this.isLoaded] = [await myTables(), "", true];
      if (this.#isOnShow) markTurn(this.tables.some(keepsFriendsWaiting));
      redraw();
      await catchUp(this.tables);
    } catch (error) {
      [this.problem, this.isLoaded] = [reasonOf(error), true];
    }
    redraw();
  }

  get waiting() {
    return waitingAmong(this.tables, Date.now() / 1000);
  }

  /** All but the one that the lobby opens on. */
  unfinished() {
    const { tables, problem, waiting } = this;
    const own = tables.filter((table) => !isFinished(table) && table !== waiting);
    const open = [...friendsTables().map(friendsLine), ...own.map(line)];
    return [
      problem && h("p.error", null, problem),
      open.length > 0 &&
        h(
          "section.mine",
          { "data-key": "unfinished" },
          h("h2", null, t("Your games")),
          list(open.slice(0, MOST_UNFOLDED)),
          folded(t("More unfinished games"), open.slice(MOST_UNFOLDED)),
        ),
    ];
  }

  finished() {
    const fold = folded(t("Finished games"), this.tables.filter(isFinished).map(line));
    return fold && h("section.mine", { "data-key": "finished" }, fold);
  }

  askWhichToRemove() {
    const { tables } = this;
    /** @type {Set<Summary>} */
    let ticked = new Set();
    const onsubmit = asking(async (event) => {
      // A daily deal's result is kept before its table goes.
      await catchUp([...ticked]);
      for (const table of ticked) await remove(table, tables.filter((other) => !ticked.has(other)));
      closeDialog(event);
      await this.load();
    });
    /** @param {Summary} table */
    const choice = (table) => {
      const box = checkbox(ticked.has(table), (on) => ticked[on ? "add" : "delete"](table));
      return setting(nameOf(table), `${when(table)} · ${isFinished(table) ? tc("of a game", "finished") : tc("of a game", "unfinished")}`, box);
    };
    const warning = tables.every(({ alone }) => alone)
      ? t("They are deleted for good.")
      : t("A game with bots is deleted for good. One with friends stays for them, and you lose your seat.");
    openDialog(t("Remove games"), () =>
      h(
        "form.column",
        { onsubmit },
        h("p.muted", null, sentences(warning, t("Your passport and streak stay."))),
        tables.map(choice),
        h(
          "div.row.end",
          null,
          h("button", { type: "button", onclick: () => (ticked = new Set(tables)) }, t("Tick all")),
          h("button.primary", { disabled: !ticked.size }, tc("button: remove these games", "Remove them")),
        ),
      ),
    );
  }
}

/** @param {Summary} table @param {Summary[]} staying */
async function remove(table, staying) {
  const { id } = table;
  const token = tokenFor(id);
  const body = { everything: !staying.some(({ party }) => party === table.party) };
  if (table.alone) await request("POST", `/api/tables/${id}/delete`, { body, token }).catch(unless(401, 403, 404));
  // The party's other games would lead the list back to it.
  stored.removed.update((ids) => [...ids, id, ...(id === table.current ? [partyMark(table)] : [])]);
  forgetSeat(id, token);
}

/** @param {string} title @param {Child[]} lines */
function folded(title, lines) {
  const heading = h("summary", null, `${title} (${lines.length})`);
  return lines.length > 0 && h("details", null, heading, list(lines));
}

/** @param {Child[]} lines */
function list(lines) {
  return lines.length > 0 && h("ul.plain", null, lines);
}

/** How it stands is not known without calling its host. @param {{address: string, visited: number}} table */
function friendsLine({ address, visited }) {
  const words = [h("b", null, t("A friend's game")), h("span.state", null, t("Go back")), h("span.small.muted", null, dated(visited))];
  return h("li", { "data-key": address }, h("a", { href: address }, words));
}

/** @param {Summary} table */
function line(table) {
  const link = h(
    "a",
    { href: pages.table(table.id) },
    h("b", null, nameOf(table)),
    h("span.state", { class: (table.your_turn || table.night?.asked) && "gold" }, stateOf(table)),
    h("span.small.muted", null, [when(table), aboutOf(table)].filter(Boolean).join(" · ")),
  );
  return h("li", { "data-key": table.id }, link);
}

/** @param {Summary} table */
export function stateOf({ status, night, your_turn, winners, names, seat }) {
  return {
    waiting: night?.asked ? t("Another game?") : night?.stage === "podium" ? t("Podium") : tc("how a game stands", "Waiting"),
    playing: your_turn ? t("Your turn") : tc("how a game stands", "In play"),
    over: verdict(winners, new Names(names.map((name) => name ?? ""), seat)),
    abandoned: tc("how a game stands", "Abandoned"),
  }[status];
}

/** Who is there, or that it is today's deal, which has only one try. @param {Summary} table */
export function aboutOf({ id, night, names, seat }) {
  if (stored.daily.get()[today()]?.ticket?.id === id) return t("Today's deal");
  const others = night?.with ?? names.flatMap((name, at) => (name && at !== seat ? [name] : []));
  return others.length > 0 && t("with {names}", { names: listed(others.map(isolated)) });
}

/** @param {Summary} table */
export function nameOf(table) {
  return table.night && table.night.stage !== "rematch" ? t("Game night") : titleOf(table);
}

/** @param {Summary} table */
function when({ updated }) {
  return dated(updated * 1000);
}
