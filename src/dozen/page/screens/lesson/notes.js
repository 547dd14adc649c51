/** The note that explains a special card or a rule, the first time that it acts in a real game. */

/** @import { Entry } from "../../lib/types.js" */
/** @import { Now, Part } from "../table/part.js" */
/** @import { Sight, Sighting } from "./sights.js" */
import { cueOf } from "../../lib/device/alerts.js";
import { h, redraw } from "../../lib/dom.js";
import { gapAfter, withFullStop } from "../../lib/language/formats.js";
import { t, watchLanguage } from "../../lib/language/translate.js";
import { settings } from "../../lib/settings.js";
import { mayDoubt } from "../../lib/view.js";
import { reasonOf } from "../../net/api.js";
import { keepProgress, progressIn } from "./progress.js";
import { sightingsIn } from "./sights.js";

/** A note that nobody dismisses goes by itself, so that no table is stuck behind one. */
const READING_MS = 15_000;

/** @returns {Part} */
export function firstSights() {
  /** @type {Sight[] | undefined} */
  let unseen;
  /** The note on show. `isRead` says whether its reader asked to go on. @type {(Sighting & {dismiss: (isRead?: boolean) => void}) | null} */
  let open = null;

  /** @param {Now} now */
  function begin({ api, table, screen: { signal } }) {
    unseen = [];
    // If they can't be had, the game goes on without them.
    const load = () =>
      api.get("sights").then((/** @type {{sights: Sight[]}} */ { sights }) => {
        const { seen } = progressIn(table.game);
        unseen = sights.filter((sight) => !seen.includes(sight.id));
      }, reasonOf);
    load();
    watchLanguage(() => (open?.dismiss(), load()), signal);
    // Any tap at the table puts a note away, besides doing what it was meant to.
    /** @param {Event} event */
    const onTap = (event) => {
      const isOn = (/** @type {string} */ selector) => event.composedPath().some((each) => each instanceof Element && each.matches(selector));
      if (isOn(".play, [data-move]")) open?.dismiss(isOn(".got-it"));
    };
    document.addEventListener("click", onTap, { signal });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && open?.dismiss(), { signal });
  }

  /** @param {Now} now @param {Sighting[]} sightings @param {boolean} holdsPlay */
  async function explain({ table, screen }, sightings, holdsPlay) {
    for (const sighting of sightings) {
      unseen = unseen?.filter((each) => each !== sighting.sight);
      keepProgress(table.game, { seen: [...progressIn(table.game).seen, sighting.sight.id] });
      screen.setReading(holdsPlay ? "note that holds the bots" : "note");
      const leaving = setTimeout(() => open?.dismiss(), READING_MS);
      const isRead = await new Promise((dismiss) => (open = { ...sighting, dismiss }));
      clearTimeout(leaving);
      open = null;
      redraw();
      if (!isRead) break;
    }
    screen.setReading(null);
  }

  return {
    /** @param {Now} now @param {Entry[]} actedOut */
    shown(now, actedOut) {
      const { table, view, screen } = now;
      if (!unseen) begin(now);
      // The viewer's staged moves were acted out earlier, and are in the update's log.
      const entries = table.fresh || !actedOut.length ? actedOut : table.log;
      // A note would stand in place of a challenge's question, above the buttons that answer it.
      if (mayDoubt(view) || entries.some((entry) => entry.kind === "round")) return open?.dismiss();
      // Where play doesn't wait, one note must not push out another.
      if (!settings.explain || document.hidden || open) return;
      const sightings = sightingsIn(entries, unseen ?? [], view);
      if (!sightings.length) return;
      const isAlone = table.seats.every((sitter, seat) => sitter.bot || seat === table.seat);
      if (isAlone && table.seat !== null && !table.timer && screen.tempo)
        return explain(now, sightings.sort((a, b) => a.at - b.at), true);
      return void explain(now, sightings.slice(0, 1), false);
    },

    notice({ view, names }) {
      if (!open) return null;
      const { sight, card, happened } = open;
      const cue = cueOf(view);
      const account = [h("b", null, names.rich(happened)), gapAfter(names.fill(happened)), names.rich(sight.say || withFullStop(sight.title))];
      return {
        card,
        words: h("span.first-sight", null, cue && h("b.cue", null, cue), " ", account),
        buttons: h("button.primary.got-it", { "data-once": true }, t("Got it")),
      };
    },
  };
}
