/** The dialog for the player's own preferences. */

import { isFamilyServer } from "../../lib/titles.js";
import { canSpeak, hush, localVoice, say } from "../../lib/device/speech.js";
import { openDialog } from "../../lib/dialog.js";
import { redraw } from "../../lib/dom.js";
import { checkbox, segments, setting } from "../../lib/forms.js";
import { changeSettings, settings } from "../../lib/settings.js";

export function openPreferences() {
  openDialog("Preferences", preferences);
  // A browser may find its voices only once it is asked for them.
  window.speechSynthesis?.addEventListener("voiceschanged", redraw, { once: true });
}

function preferences() {
  /** @param {"sound" | "fourColours" | "confirm" | "explain" | "playForced" | "largePrint" | "contrast"} key */
  const flag = (key) => checkbox(settings[key], (on) => changeSettings({ [key]: on }));
  const speech = checkbox(settings.speech, (on) => {
    changeSettings({ speech: on });
    if (on) say("Moves will be read aloud.");
    else hush();
  });
  const family = checkbox(settings.family || isFamilyServer, (on) => changeSettings({ family: on }), {
    disabled: isFamilyServer,
  });
  const aboutSpeech = () =>
    localVoice()
      ? "Others may hear the cards that you draw."
      : "This device has no English voice of its own, and your cards are never sent to another.";
  return [
    setting("Large print", "Bigger cards and words.", flag("largePrint")),
    setting("High contrast", "Stronger colours and edges.", flag("contrast")),
    canSpeak && setting("Read moves aloud", aboutSpeech(), speech),
    segments(
      "Sort my hand",
      [
        ["game", "Automatic"],
        ["suit", "By suit"],
        ["rank", "By rank"],
      ],
      settings.sort,
      (sort) => changeSettings({ sort }),
    ),
    segments(
      "Theme",
      [
        ["system", "Automatic"],
        ["light", "Light"],
        ["dark", "Dark"],
      ],
      settings.theme,
      (theme) => changeSettings({ theme }),
    ),
    segments(
      "Motion",
      [
        ["system", "Automatic"],
        ["full", "Full"],
        ["reduced", "Reduced"],
      ],
      settings.motion,
      (motion) => changeSettings({ motion }),
    ),
    setting("Sounds", "Cards, big moments and your turn, with a buzz on a phone.", flag("sound")),
    setting("Four-colour deck", "Blue diamonds and green clubs.", flag("fourColours")),
    setting("Tap twice to play", "The first tap only lifts a card.", flag("confirm")),
    setting("Play my only move", "Against bots, a move with no alternative plays itself.", flag("playForced")),
    setting("Explain as I play", "A note the first time each special card acts.", flag("explain")),
    setting("Family names", "Mild names for games that have rude ones.", family),
  ];
}
