/** The table's menu: its settings, its people and its links. */

/** @import { Pair } from "../../lib/forms.js" */
/** @import { Catalogue, Table } from "../../lib/types.js" */
/** @import { LiveGame } from "../table/game.js" */
import { asking, reasonOf, TableApi } from "../../net/api.js";
import { closeDialog, openDialog, toast } from "../../lib/dialog.js";
import { classes, h, icon, iconButton } from "../../lib/dom.js";
import { dropdown, segments, setting } from "../../lib/forms.js";
import { learnButton, taughtGame } from "../lesson/offers.js";
import { optionLabel, valueLabel } from "../setup/labels.js";
import { openNight } from "./night/entrance.js";
import { openPreferences } from "../common/preferences.js";
import { screenChoices } from "./big_screen/offer.js";
import { takeSeat, tokenFor } from "../../net/seats.js";
import { changeSettings } from "../../lib/settings.js";
import { pages, standalone } from "../../net/transport.js";
import { plural, titled } from "../../lib/words.js";
import { invitation, seatLink } from "./invitation/invitation.js";
import { offerToDelete } from "./removal.js";

const TIMERS = [15, 30, 60, 120, 300];

/** @param {LiveGame} game */
export function barButtons(game) {
  const { panel } = game.board;
  const look = classes({ opener: true, marked: panel.isMarked("chat") });
  return [
    iconButton("chat", "Chat", {
      class: look,
      "data-key": "chat",
      onclick: () => panel.open("chat"),
    }),
    iconButton("menu", "Menu", { "data-key": "menu", onclick: () => openMenu(game) }),
  ];
}

/** The host's controls. @param {TableApi} api @param {Table} table @param {Catalogue} catalogue */
export function hostSettings(api, table, catalogue) {
  /** @param {object} changes */
  const change = (changes) =>
    api.post("settings", changes).catch((error) => toast(reasonOf(error)));
  /** @type {Pair[]} */
  const timers = [...new Set([...TIMERS, table.timer ?? TIMERS[0]])].map((seconds) => [
    `${seconds}`,
    `${seconds} seconds`,
  ]);
  const timer = dropdown([["", "None"], ...timers], `${table.timer ?? ""}`, (to) =>
    change({ timer: Number(to) || null }),
  );
  return [
    segments(
      "Pace",
      catalogue.paces.map((pace) => [pace, titled(pace)]),
      table.pace,
      (pace) => {
        changeSettings({ pace });
        change({ pace });
      },
    ),
    setting("Turn timer", "When it runs out, a bot plays that turn.", timer),
  ];
}

/** The options in force. @param {Table} table @param {Catalogue} catalogue */
export function houseRules(table, catalogue) {
  const known = catalogue.games.find((game) => game.id === table.game)?.options ?? [];
  const rows = Object.entries(table.options).map(([name, value]) => {
    const option = known.find((each) => each.name === name);
    let shown = valueLabel(value);
    if (option?.kind === "seat" && typeof value === "number")
      shown = table.seats[value].name ?? `Seat ${value + 1}`;
    const help = option && h("p.muted.small", null, option.help);
    return h("tr", null, h("th", { scope: "row" }, optionLabel(name), help), h("td", null, shown));
  });
  return h(
    "details",
    null,
    h("summary", null, "House rules"),
    h("table", null, h("tbody", null, rows)),
  );
}

/** @param {LiveGame} game */
function openMenu(game) {
  const { api, table, names } = game;
  /** @param {string} picture @param {string} label @param {(event: Event) => unknown} action */
  const item = (picture, label, action) => {
    const onclick = (/** @type {Event} */ event) => {
      closeDialog(event);
      action(event);
    };
    return h("button", { onclick }, icon(picture), label);
  };
  const ownToken = tokenFor(api.id);
  const handOvers = table.can_replace.map((seat) =>
    item(
      "bot",
      names.fill(`Let a bot play for {${seat}}`),
      asking(() => api.post("stand-in", { seat })),
    ),
  );
  openDialog(
    "This table",
    table.spectators > 0 &&
      h("p.muted", null, `${plural(table.spectators, "spectator")} watching.`),
    table.device.some(({ seat }) => seat === table.host) &&
      hostSettings(api, table, game.catalogue),
    h(
      "div.menu",
      null,
      item("scores", "Scores", () => game.board.panel.open("scores")),
      learnButton(taughtGame(table, game.catalogue), "Take the lesson"),
      table.night && item("crown", "The night", () => openNight(game)),
      !standalone &&
        item("screen", "A big screen", () => openDialog("A big screen", screenChoices(api))),
      item("settings", "Preferences", openPreferences),
      !standalone &&
        item("people", "Invite someone to watch", () =>
          openDialog("Invite someone to watch", invitation(api)),
        ),
      !standalone &&
        api.token &&
        item("open", "Play on another device", () =>
          openDialog("Play on another device", seatLink(new TableApi(api.id, api.deviceToken))),
        ),
      handOvers,
      ownToken &&
        ownToken !== api.deviceToken &&
        item("back", "Back to your own seat", () => takeSeat({ id: api.id, token: ownToken })),
      table.host === table.seat && item("close", "Delete this table", () => offerToDelete(api)),
      h("a.button", { href: pages.home }, icon("back"), "All games"),
    ),
    houseRules(table, game.catalogue),
  );
}
