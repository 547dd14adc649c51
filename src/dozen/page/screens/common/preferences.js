/** The dialog for the player's own preferences. */

import { isFamilyServer } from "../../lib/titles.js";
import { canSpeak, hush, localVoice, say } from "../../lib/device/speech.js";
import { openDialog } from "../../lib/dialog.js";
import { redraw } from "../../lib/dom.js";
import { checkbox, segments, setting } from "../../lib/forms.js";
import { t, tc } from "../../lib/language/translate.js";
import { changeSettings, settings } from "../../lib/settings.js";

export function openPreferences() {
  openDialog(t("Preferences"), preferences);
  // A browser may find its voices only once it is asked for them.
  window.speechSynthesis?.addEventListener("voiceschanged", redraw, { once: true });
}

function preferences() {
  /** @param {"sound" | "fourColours" | "confirm" | "explain" | "playForced" | "largePrint" | "contrast"} key */
  const flag = (key) => checkbox(settings[key], (on) => changeSettings({ [key]: on }));
  const speech = checkbox(settings.speech, (on) => {
    changeSettings({ speech: on });
    if (on) say(t("Moves will be read aloud."));
    else hush();
  });
  const family = checkbox(settings.family || isFamilyServer, (on) => changeSettings({ family: on }), {
    disabled: isFamilyServer,
  });
  const aboutSpeech = () =>
    localVoice()
      ? t("Others may hear the cards that you draw.")
      // Translators: say the name of your own language in place of "English".
      : t("This device has no English voice of its own, and your cards are never sent to another.");
  return [
    setting(t("Large print"), t("Bigger cards and words."), flag("largePrint")),
    setting(t("High contrast"), t("Stronger colours and edges."), flag("contrast")),
    canSpeak && setting(t("Read moves aloud"), aboutSpeech(), speech),
    segments(
      t("Sort my hand"),
      [
        ["game", t("Automatic")],
        ["suit", t("By suit")],
        ["rank", t("By rank")],
      ],
      settings.sort,
      (sort) => changeSettings({ sort }),
    ),
    segments(
      t("Theme"),
      [
        ["system", t("Automatic")],
        ["light", tc("theme", "Light")],
        ["dark", tc("theme", "Dark")],
      ],
      settings.theme,
      (theme) => changeSettings({ theme }),
    ),
    segments(
      tc("animation", "Motion"),
      [
        ["system", t("Automatic")],
        ["full", tc("animation", "Full")],
        ["reduced", tc("animation", "Reduced")],
      ],
      settings.motion,
      (motion) => changeSettings({ motion }),
    ),
    setting(t("Sounds"), t("Cards, big moments and your turn, with a buzz on a phone."), flag("sound")),
    setting(t("Four-colour deck"), t("Blue diamonds and green clubs."), flag("fourColours")),
    setting(t("Tap twice to play"), t("The first tap only lifts a card."), flag("confirm")),
    setting(t("Play my only move"), t("Against bots, a move with no alternative plays itself."), flag("playForced")),
    setting(t("Explain as I play"), t("A note the first time each special card acts."), flag("explain")),
    // Translators: titles that suit a family, and not surnames.
    setting(t("Family names"), t("Mild names for games that have rude ones."), family),
  ];
}
