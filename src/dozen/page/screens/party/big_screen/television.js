/** A game on the big screen: a spectator's table, with the standings and the way in beside it. */

/** @import { TableApi } from "../../../net/api.js" */
/** @import { LiveGame } from "../../table/game.js" */
import { reasonOf } from "../../../net/api.js";
import { h, iconButton, patch } from "../../../lib/dom.js";
import { runningTable } from "../night/standings.js";
import { scoreTable } from "../../../board/results/scores.js";

const RETRY_MS = 5000;

/** @param {LiveGame} game */
export function televise(game) {
  const { board, api, chat } = game;
  const { controls } = board.director;
  const standings = h("div.standings", { tabindex: 0, role: "group", "aria-label": "Standings" });
  board.panel.element.before(h("aside.sidelines", null, standings, chat.box.lines, wayIn(api)));
  board.director.buttons = () => [fullScreenButton()];
  board.director.controls = (scene) => {
    const { night } = game.table;
    patch(standings, scoreTable(scene.view, scene.names), night && runningTable(night));
    return controls(scene).slice(0, 1);
  };
  return game;
}

/** The QR code. A phone that scans it is in sight of this screen. @param {TableApi} api */
export function wayIn(api) {
  const box = h("div.way-in");
  const load = async () => {
    const { link, qr, advice } = await api.get("invitation?beside_screen=true");
    const address = link && h("small", null, link.replace(/^\w+:\/\/|#.*/g, ""));
    const code = qr && h("img.qr", { src: qr, alt: "The invitation, as a QR code" });
    patch(box, code, h("p", null, qr ? h("b", null, "Scan to join") : advice, address));
    return Boolean(qr);
  };
  // Nobody touches a television, so it finds out by itself when the host has shared the server.
  const keepTrying = async () => {
    if ((await load().catch(reasonOf)) !== true)
      setTimeout(() => box.isConnected && keepTrying(), RETRY_MS);
  };
  keepTrying();
  return box;
}

export function fullScreenButton() {
  const onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    document.fullscreenEnabled &&
    iconButton("screen", "Full screen", { "data-key": "full", onclick })
  );
}
