/** The ways into a night: from the lobby, and from a game in play. */

/** @import { LiveGame } from "../../table/game.js" */
/** @import { Catalogue } from "../../../lib/types.js" */
import { asking, request, requestId } from "../../../net/api.js";
import { openDialog } from "../../../lib/dialog.js";
import { h, icon, patch } from "../../../lib/dom.js";
import { nameField } from "../../../lib/forms.js";
import { botsForAll, usualAmong } from "../../setup/bots.js";
import { nightDoor } from "../joining/join.js";
import { takeSeat } from "../../../net/seats.js";
import { settings } from "../../../lib/settings.js";
import { standalone } from "../../../net/transport.js";
import { company } from "./company.js";
import { runningTable } from "./standings.js";

/** @param {Catalogue} catalogue */
export function nightButton(catalogue) {
  return h("button.join", { onclick: () => planNight(catalogue) }, icon("crown"), "Game night");
}

/** @param {Catalogue} catalogue */
function planNight(catalogue) {
  const request_id = requestId();
  const onsubmit = asking(async () => {
    const { name, pace, length } = settings;
    const bot = usualAmong(botsForAll(catalogue));
    const body = { name, bot, pace, quick: length === "quick", request_id };
    takeSeat(await request("POST", "/api/nights", { body, repeatable: true }));
  });
  const how = standalone
    ? "Pass this device round, from game to game."
    : "One link for the whole evening.";
  openDialog(
    "Game night",
    h("p", null, `${how} Every game earns points, and the night ends with a podium.`),
    h(
      "form.column",
      { onsubmit },
      nameField(catalogue.limits.name, true),
      h("button.primary", null, "Begin the night"),
    ),
  );
}

/** During a game: the points so far, and who is in the next. @param {LiveGame} game */
export function openNight(game) {
  const content = h("div.column");
  const draw = () => {
    const { visit, table } = game;
    if (visit && table.night)
      patch(
        content,
        runningTable(table.night),
        h("h3", null, "In the next game"),
        company(visit, table, table.night),
      );
  };
  draw();
  game.watchers.push(draw);
  openDialog("The night", content);
}

/** What someone without a seat can do, in place of moves. @param {LiveGame} game */
export function onlookerButton(game) {
  const { visit, table, api } = game;
  const { night, device } = table;
  if (!visit || !night?.link) return null;
  const join = () =>
    openDialog(
      "Join the night",
      h("p", null, "You play from the next game."),
      nightDoor(visit, "Join", false),
    );
  if (!api.token)
    return h("button.primary", { "data-key": "night", onclick: join }, "Join the night");
  const isIn = device.some(({ person }) => night.members[person].status === "in");
  return h(
    "button",
    { "data-key": "night", onclick: () => openNight(game) },
    isIn ? "You are in the next game" : "You are sitting out",
  );
}
