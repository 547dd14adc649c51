/** The games that this browser has a seat in. */

/** @import { Ticket } from "../../net/seats.js" */
import { reasonOf, request } from "../../net/api.js";
import { verdict } from "../../board/results/scores.js";
import * as stored from "../../lib/storage/stored.js";
import { h } from "../../lib/dom.js";
import { keepSeat, tokenFor } from "../../net/seats.js";
import { removalButton, wasRemoved } from "./removal.js";
import { pages } from "../../net/transport.js";
import { isolated, listed, Names } from "../../lib/words.js";

const MOST_ASKED = 50;
const MOST_UNFOLDED = 3;

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} title
 * @property {"waiting" | "playing" | "over"} status
 * @property {number | null} seat
 * @property {(string | null)[]} names
 * @property {boolean} your_turn
 * @property {number[]} winners
 * @property {string | null} rematch
 * @property {{stage: string, asked: boolean, with: string[]}} [night] between its games
 * @property {boolean} alone
 * @property {number} updated
 */

export function myGames() {
  const section = h("section.mine", { hidden: true });
  summaries(stored.seats.get().slice(0, MOST_ASKED)).then(
    (tables) => {
      const finished = tables.filter(
        ({ status, night }) => status === "over" || night?.stage === "podium",
      );
      const open = tables.filter((table) => !finished.includes(table));
      section.hidden = !tables.length;
      section.append(
        h("h2", null, "Your games"),
        list(open.slice(0, MOST_UNFOLDED)),
        folded("More unfinished games", open.slice(MOST_UNFOLDED)),
        folded("Finished games", finished),
        removalButton(tables.map(inBrief), () => section.replaceWith(myGames())),
      );
    },
    (error) => section.replaceWith(h("p.error", null, reasonOf(error))),
  );
  return section;
}

/**
 * How these tables stand, and the rematches that they have led to, whose seats this browser keeps.
 * @param {Ticket[]} asked
 * @returns {Promise<Summary[]>}
 */
async function summaries(asked) {
  if (!asked.length) return [];
  const extras = { body: { tables: asked }, repeatable: true };
  /** @type {{tables: Summary[]}} */
  const { tables } = await request("POST", "/api/my-tables", extras);
  const rematches = asked.flatMap((ticket) => {
    const table = tables.find(({ id }) => id === ticket.id);
    if (table && !tokenFor(ticket.id)) keepSeat(ticket);
    const next = table?.rematch;
    return next && !tokenFor(next) && !wasRemoved(next) ? [{ ...ticket, id: next }] : [];
  });
  return [...tables, ...(await summaries(rematches))].sort((a, b) => b.updated - a.updated);
}

/** @param {string} title @param {Summary[]} tables */
function folded(title, tables) {
  const heading = h("summary", null, `${title} (${tables.length})`);
  return tables.length ? h("details", null, heading, list(tables)) : "";
}

/** @param {Summary[]} tables */
function list(tables) {
  return tables.length ? h("ul.plain", null, tables.map(line)) : "";
}

/** @param {Summary} table */
function line(table) {
  const names = table.names.map((name) => name ?? "");
  const { night } = table;
  const others = night?.with ?? names.filter((name, seat) => name && seat !== table.seat);
  const state = {
    waiting: night?.asked ? "Another game?" : night?.stage === "podium" ? "Podium" : "Waiting",
    playing: table.your_turn ? "Your turn" : "In play",
    over: verdict(table.winners, new Names(names, table.seat)),
  }[table.status];
  const link = h(
    "a",
    { href: pages.table(table.id) },
    h("b", null, night && night.stage !== "rematch" ? "Game night" : table.title),
    h("span.state", { class: (table.your_turn || night?.asked) && "gold" }, state),
    h(
      "span.small.muted",
      null,
      when(table),
      others.length > 0 && ` · with ${listed(others.map(isolated))}`,
    ),
  );
  return h("li", null, link);
}

/** @param {Summary} table */
function when({ updated }) {
  return new Date(updated * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Summary} table */
function inBrief(table) {
  const detail = `${when(table)} · ${table.status === "over" ? "finished" : "unfinished"}`;
  return { ...table, title: table.night ? "Game night" : table.title, detail };
}
