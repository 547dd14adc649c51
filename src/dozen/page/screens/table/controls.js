/** The strip between the felt and the hand: what to do, and the buttons to do it with. */

/** @import { Scene } from "../../board/scene.js" */
/** @import { Choice } from "../../lib/types.js" */
/** @import { LiveGame } from "./game.js" */
import { asking } from "../../net/api.js";
import { verdict } from "../../board/results/scores.js";
import { sheetList } from "../../board/sheet.js";
import { card } from "../../board/cards/card.js";
import { sharers } from "../party/device/sharing.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { classes, h, icon } from "../../lib/dom.js";
import { onlookerButton } from "../party/night/entrance.js";
import { nextButton } from "../party/night/next_game.js";
import { answerSlip, mayAskBack, slipButtons, slipWords } from "../party/take_back.js";
import { isolated, listed } from "../../lib/words.js";
import { adviceWords, showNumbers } from "./advice.js";
import { cueOf, isMyTurn } from "../../lib/device/alerts.js";
import { buttoned, nextStep, shortLabels } from "./candidates.js";
import { openComposer } from "./composer.js";
import { showResult } from "./summary.js";
import { needlessChoice, ownChoices } from "../../session/turn.js";

const BIDS_ON_A_PHONE = 7;

/** @param {LiveGame} game @param {Scene} scene */
export function drawControls(game, scene) {
  const { view } = scene;
  const { message, hint } = game;
  const notice = message ? null : game.board.notice;
  const mood = {
    mine: cueOf(view),
    refusal: message?.isRefusal || !game.online,
    advice: hint && !message,
    notice,
  };
  const prompt = h("p.prompt", { role: "status", class: classes(mood) }, promptWords(game, scene));
  const mayHint = ownChoices(view).length > 0 && (isMyTurn(view) || view.to_move === null);
  const hintButton = hint
    ? tool("hint", "Odds", "Odds of the hint", {
        "data-key": "Hint",
        onclick: () => showNumbers(hint, scene.names),
      })
    : tool("hint", "Hint", "Hint", {
        disabled: !mayHint,
        onclick: asking(() => game.askForHint()),
      });
  const plays = view.seat !== null && !view.is_over;
  const left = notice?.card ? card(view.deck, notice.card, "brief") : plays && backButton(game);
  return [
    h("div.prompt-line", null, left, prompt, plays && hintButton),
    h(
      "div.actions",
      { role: "group", "aria-label": "Your moves" },
      game.board.notice?.buttons?.flat(2),
      view.is_over ? afterwards(game) : actions(game, scene),
    ),
  ];
}

/** @param {LiveGame} game @param {Scene} scene */
function promptWords(game, { view, names }) {
  if (!game.online) return "Connection lost. Trying again…";
  if (game.message) return names.rich(game.message.text);
  if (game.table.slip?.state === "asked") return slipWords(game);
  if (game.hint) return adviceWords(game.hint, names);
  if (game.board.notice) return game.board.notice.words;
  if (!game.picking.isEmpty) return names.rich(nextStep(view, game.picking));
  if (view.is_over) return h("b", null, `${verdict(view.winners, names)}.`);
  const cue = cueOf(view);
  const whose =
    sharers(game.table).length > 1 && view.seat !== null && `${isolated(names.names[view.seat])}: `;
  if (cue) return [h("b.cue", null, whose, cue), " ", ...names.rich(view.prompt)];
  const mover = view.race ? null : view.to_move;
  const waiting = view.waiting_for?.length
    ? stillChoosing(view.waiting_for.map((seat) => names.of(seat)))
    : mover === null
      ? []
      : [h("b", null, names.of(mover)), " is to play. "];
  const isWatching = view.seat === null && !game.visit?.isBigScreen;
  return [
    isWatching && "You are watching. ",
    slipWords(game)?.concat(" "),
    ...waiting,
    ...names.rich(view.prompt),
  ];
}

/** @param {string[]} people */
function stillChoosing(people) {
  const who = people.length > 3 ? `${people.length} players` : listed(people);
  return [h("b", null, who), people.length > 1 ? " are" : " is", " still choosing. "];
}

/**
 * A button beside the prompt: a picture over a word.
 * @param {string} picture
 * @param {string} word
 * @param {string} label
 * @param {import("../../lib/dom.js").Props} props
 */
function tool(picture, word, label, props) {
  const named = { "data-key": label, "aria-label": label, title: label, ...props };
  return h("button.round", named, icon(picture), h("span", null, word));
}

/** One step back: the picked cards, else a staged move, else the last turn. @param {LiveGame} game */
function backButton(game) {
  const { table, turn, picking } = game;
  const onclick = () => game.takeBack();
  if (!picking.isEmpty) return tool("close", "Cancel", "Cancel", { onclick });
  if (game.canUnstage) return tool("undo", "Back", "Take back", { onclick });
  if (mayAskBack(game))
    return tool("undo", "Oops", "Oops: ask to take that move back", {
      onclick: asking(() => answerSlip(game, true)),
    });
  const alone = table.seats.filter((sitter) => !sitter.bot).length === 1;
  return tool("undo", "Undo", "Undo your last turn", {
    disabled: !table.can_take_back || turn.staged.length > 0,
    class: !alone && "absent",
    onclick: asking(() => game.api.post("take-back", { version: table.version })),
  });
}

/** @param {LiveGame} game */
function afterwards(game) {
  const onwards = game.ending?.onwards() ?? nextButton(game) ?? onlookerButton(game);
  return [h("button", { onclick: () => showResult(game) }, "Result"), onwards];
}

/** @param {LiveGame} game @param {Scene} scene */
function actions(game, scene) {
  const { view } = scene;
  const { picking, hint } = game;
  const answers = slipButtons(game);
  if (answers) return answers;
  if (view.seat === null) return [onlookerButton(game)];
  const offered = buttoned(view, picking);
  const { labels } = shortLabels(offered);
  const picked = offered.map((choice, index) => choiceButton(game, choice, "gold", labels[index]));
  return [
    hint &&
      h(
        "button.gold",
        { "data-key": "hint", onclick: () => game.send(hint.moves) },
        icon("hint"),
        "Play the hint",
      ),
    ...(picking.isEmpty ? plainMoves(game, scene) : picked),
    ...interruptions(game, scene),
  ];
}

/** Buttons for the moves that use no card. @param {LiveGame} game @param {Scene} scene */
function plainMoves(game, scene) {
  const { view } = scene;
  if (game.isBusy && needlessChoice(view)) return [];
  const plain = ownChoices(view).filter((choice) => !choice.cards.length);
  const composed = plain.filter((choice) => choice.parts.length);
  const onSheet = plain.filter((choice) =>
    view.sheet?.rows.some((row) => row.move === choice.move),
  );
  const bids = plain.filter((choice) => choice.role === "bid");
  const folded = new Set([...bids, ...composed, ...(onSheet.length > 1 ? onSheet : [])]);
  const isOnlyWay = ownChoices(view).length === 1;
  const buttons = plain
    .filter((choice) => !folded.has(choice))
    .map((choice) =>
      choiceButton(
        game,
        choice,
        isOnlyWay || choice.role === "done" || onSheet.includes(choice) ? "gold" : "",
      ),
    );
  /** @param {string} label @param {() => void} onclick */
  const special = (label, onclick) => h("button.gold", { "data-key": label, onclick }, label);
  const title = view.sheet?.title ?? "";
  const bid = (/** @type {Choice} */ choice) =>
    choiceButton(game, choice, "gold", choice.label.match(/\d+$/)?.[0]);
  const allBids = () =>
    openDialog("Your bid", h("div.bids", { onclick: closeDialog }, bids.map(bid)));
  return [
    bids.length > 0 && h("div.bids", { "data-key": "bids" }, bids.map(bid)),
    bids.length > BIDS_ON_A_PHONE &&
      h("button.more-bids", { "data-key": "more bids", onclick: allBids }, "More…"),
    ...buttons,
    onSheet.length > 1 &&
      special(`${title}: ${onSheet.length} ready`, () => openDialog(title, sheetList(scene))),
    composed.length > 0 && special("Compose…", () => openComposer(game, composed)),
    view.suggestion.length > 0 &&
      special("Choose the cards for me", () => game.stage(view.suggestion)),
  ];
}

/** The call, catching, and table manners. @param {LiveGame} game @param {Scene} scene */
function interruptions(game, { view, names }) {
  const { turn, table, api } = game;
  const urgent = view.choices.filter((choice) => choice.role === "call" || choice.role === "catch");
  const penalties = view.choices.filter((choice) => choice.role === "penalize");
  const arm = () => {
    turn.armed = !turn.armed;
    game.tell(turn.armed ? "Ready: it is called with your move, if it is needed." : "", false);
  };
  const armProps = {
    "data-key": "arm",
    "aria-pressed": turn.armed,
    title: "Call it with my move",
    onclick: arm,
  };
  const penalize = () => {
    const list = h(
      "div.row",
      { onclick: closeDialog },
      penalties.map((choice) => choiceButton(game, choice, "")),
    );
    openDialog("Penalize", list);
  };
  const stuck =
    view.to_move !== view.seat && table.can_replace.find((seat) => (view.waiting_for ?? [view.to_move]).includes(seat));
  /** @param {string} label @param {object} body */
  const standIn = (label, body) =>
    h("button", { "data-key": label, onclick: asking(() => api.post("stand-in", body)) }, label);
  return [
    ...urgent.map((choice) => choiceButton(game, choice, "urgent")),
    (view.may_owe_call || turn.armed) &&
      view.owes_call !== view.seat &&
      h("button.arm", armProps, view.call),
    penalties.length > 0 && h("button", { "data-key": "penalize", onclick: penalize }, "Penalize…"),
    typeof stuck === "number" && standIn(`Let a bot play for ${names.of(stuck)}`, { seat: stuck }),
    table.seats[view.seat ?? 0].stand_in &&
      standIn("Take your seat back", { seat: view.seat, on: false }),
  ];
}

/** @param {LiveGame} game @param {Choice} choice @param {string} look */
function choiceButton(game, choice, look, words = choice.label) {
  const props = {
    class: classes({
      [look]: look,
      suit: choice.role === "suit",
      hinted: game.hint?.moves[0] === choice.move,
    }),
    "aria-label": words === choice.label ? null : game.names.fill(choice.label),
    "data-key": choice.move,
    "data-move": choice.move,
    onclick: () => game.choose(choice),
  };
  return h("button", props, h("span", null, game.names.rich(words)));
}
