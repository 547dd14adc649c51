/** The strip between the felt and the hand: what to do, and the buttons to do it with. */

/** @import { Scene } from "../../board/model/scene.js" */
/** @import { Props } from "../../lib/dom.js" */
/** @import { Choice, Zone } from "../../lib/types.js" */
/** @import { Now } from "./part.js" */
import { card } from "../../board/cards/card.js";
import { sheetList } from "../../board/felt/sheet.js";
import { closeDialog, openDialog } from "../../lib/dialog.js";
import { classes, h, icon } from "../../lib/dom.js";
import { t, tc, tn } from "../../lib/language/translate.js";
import { isMyTurn, mayDoubt, needlessChoice, ownChoices } from "../../lib/view.js";
import { asking } from "../../net/api.js";
import { isEmpty } from "../../session/picking.js";
import { canUnstage } from "../../session/turn.js";
import { buttoned, questionOf, sharedOpening, unpicked } from "./candidates.js";
import { openComposer } from "./composer.js";
import { askForHint, showNumbers } from "./hint.js";
import { prompt } from "./prompt.js";
import { answerTakeBack, takeBackButtons } from "./take_back.js";

const BIDS_ON_A_PHONE = 7;

/** @param {Now} now @param {Scene} scene */
export function drawControls(now, scene) {
  const { view, screen } = now;
  const note = screen.gather("notice").find(Boolean) ?? null;
  const plays = view.seat !== null && !view.is_over;
  const left = note?.card && !screen.message ? card(view.deck, note.card, "brief") : plays && backButton(now);
  const line = h("div.prompt-line", null, left, prompt(now, note), plays && hintButton(now));
  if (screen.parts.some((part) => part.isDisplay)) return line;
  const result = view.is_over && h("button", { "data-key": "result", onclick: () => screen.showResult() }, t("Result"));
  const buttons = takeBackButtons(now) ?? [result, plays && moves(now, scene), screen.gather("actions")];
  return [line, h("div.actions", { role: "group", "aria-label": t("Your moves") }, note?.buttons, buttons)];
}

/**
 * A button beside the prompt: a picture over a word.
 * @param {string} picture
 * @param {string} word
 * @param {string} label
 * @param {Props} props
 */
function tool(picture, word, label, props) {
  const named = { "data-key": label, "aria-label": label, title: label, ...props };
  return h("button.round", named, icon(picture), h("span", null, word));
}

/** @param {Now} now */
function hintButton(now) {
  const { table, view, names } = now;
  const { hint } = now.turn;
  if (hint) return tool("hint", tc("tiny button", "Odds"), t("Odds of the hint"), { "data-key": "hint", onclick: () => showNumbers(hint, names) });
  const isChoosing = ownChoices(view).length > 0 && (isMyTurn(view) || view.to_move === null);
  const props = { "data-key": "hint", disabled: !isChoosing, class: !table.can_hint && "absent", onclick: asking(() => askForHint(now)) };
  // Translators: a "tiny button" has room for about 7 letters.
  return tool("hint", tc("tiny button", "Hint"), t("Hint"), props);
}

/** One step back: the picked cards, else a staged move, else the last turn. @param {Now} now */
function backButton(now) {
  const { table, turn, api, screen } = now;
  const onclick = () => screen.take({ type: "back" });
  if (!isEmpty(turn.picked)) return tool("close", tc("tiny button", "Cancel"), t("Cancel"), { onclick });
  if (canUnstage(turn)) return tool("undo", tc("tiny button", "Back"), t("Take back"), { onclick });
  if (table.slip?.state === "possible")
    return tool("undo", tc("tiny button", "Oops"), t("Oops: ask to take that move back"), { onclick: asking(() => answerTakeBack(now, true)) });
  const isAlone = table.seats.filter((sitter) => !sitter.bot).length === 1;
  return tool("undo", tc("tiny button", "Undo"), t("Undo your last turn"), {
    disabled: !table.can_take_back || turn.staged.length > 0,
    class: !isAlone && "absent",
    onclick: asking(() => api.post("take-back", { version: table.version })),
  });
}

/** @param {Now} now @param {Scene} scene */
function moves(now, scene) {
  const { hint, picked } = now.turn;
  const [guidance] = now.screen.gather("guide");
  if (guidance?.hidesMoves) return null;
  const onclick = () => hint && now.screen.take({ type: "send", moves: hint.moves });
  return [
    hint && h("button.gold", { "data-key": "hint", onclick }, icon("hint"), t("Play the hint")),
    isEmpty(picked) ? plainMoves(now, scene) : pickedMoves(now, scene),
    interruptions(now),
  ];
}

/** Buttons for the picked cards. @param {Now} now @param {Scene} scene */
function pickedMoves(now, { picking }) {
  const [guidance] = now.screen.gather("guide");
  const offered = buttoned(now.view, now.turn.picked);
  const isAsked = Boolean(questionOf(offered));
  const advised = offered.filter((choice) => choice.move === guidance?.move);
  // Beside a tutor's lit place, a big button for another move would draw the tap away. And the last
  // buttons may fold away, so the advised one goes first.
  const shown = guidance && picking?.hinted?.zone ? advised : new Set([...advised, ...offered]);
  const opening = now.turn.picked.cards.length ? "" : sharedOpening(offered);
  if (opening) return [...shown].map((choice) => choiceButton(now, choice, "gold", choice.label.slice(opening.length + 1)));
  return [...shown].map((choice) => choiceButton(now, choice, "gold", isAsked || !choice.question ? choice.short : undefined));
}

/** Buttons for the moves that no card in the hand leads to. @param {Now} now @param {Scene} scene */
function plainMoves(now, scene) {
  const { view, turn, screen } = now;
  if (turn.work && needlessChoice(view)) return null;
  const { places, choices: plain } = unpicked(view);
  const composed = plain.filter((choice) => choice.parts.length);
  const onSheet = plain.filter((choice) => view.sheet?.rows.some((row) => row.move === choice.move));
  const bids = plain.filter((choice) => choice.role === "bid");
  const folded = new Set([...bids, ...composed, ...(onSheet.length > 1 ? onSheet : [])]);
  /** @param {Choice} choice */
  const isMain = (choice) => ownChoices(view).length === 1 || choice.role === "done" || onSheet.includes(choice);
  /** @param {Choice} choice */
  const lookOf = (choice) => (mayDoubt(view) && choice.role !== "let go" ? "urgent" : isMain(choice) ? "gold" : "");
  /** @param {string} label @param {() => void} onclick */
  const special = (label, onclick) => h("button.gold", { "data-key": label, onclick }, label);
  const title = view.sheet?.title ?? "";
  const bidButtons = () => bids.map((choice) => choiceButton(now, choice, "gold", choice.short));
  const allBids = () => openDialog(t("Your bid"), h("div.bids", { onclick: closeDialog }, bidButtons()));
  const suggested = view.choices.find((choice) => choice.move === view.suggestion[0]);
  const takeSuggestion = () => screen.take({ type: suggested?.ends_batch ? "send" : "stage", moves: view.suggestion });
  /** @param {Zone} zone */
  const placeButton = ({ id, label, owner }) => {
    const words = owner === null || owner === view.seat ? label : now.names.of(owner);
    return h("button.gold", { "data-key": id, "data-place": id, onclick: () => screen.take({ type: "zone", id }) }, `${words}…`);
  };
  // A move whose card or cell glows on the felt needs its button the least, and the last may fold away.
  const isOnTable = (/** @type {Choice} */ { zone, cards }) =>
    Number(cards.length > 0 || view.zones.some(({ id, cell }) => id === zone && cell));
  const singles = plain.filter((choice) => !folded.has(choice)).sort((a, b) => isOnTable(a) - isOnTable(b));
  return [
    places.map(placeButton),
    bids.length > 0 && h("div.bids", null, bidButtons()),
    bids.length > BIDS_ON_A_PHONE && h("button.more-bids", { onclick: allBids }, t("More…")),
    singles.map((choice) => choiceButton(now, choice, lookOf(choice))),
    // Translators: {sheet} is such as "Contracts", and {n} of them can be laid down now.
    onSheet.length > 1 && special(tn("{sheet}: {n} ready", "{sheet}: {n} ready", onSheet.length, { sheet: title }), () => openDialog(title, sheetList(scene))),
    composed.length > 0 && special(tc("button: make up a new rule", "Compose…"), () => openComposer(now, composed)),
    suggested && special(t("Choose the cards for me"), takeSuggestion),
  ];
}

/** The call, catching, and table manners. @param {Now} now */
function interruptions(now) {
  const { view, turn, screen } = now;
  const urgent = view.choices.filter((choice) => choice.role === "call" || choice.role === "catch");
  const penalties = view.choices.filter((choice) => choice.role === "penalize");
  const arm = { "aria-pressed": turn.armed, title: t("Call it with my move"), "data-once": true, onclick: () => screen.take({ type: "arm" }) };
  const penalize = () =>
    openDialog(t("Penalize"), h("div.row", { onclick: closeDialog }, penalties.map((choice) => choiceButton(now, choice, ""))));
  return [
    urgent.map((choice) => choiceButton(now, choice, "urgent")),
    (view.may_owe_call || turn.armed) && view.owes_call !== view.seat && now.table.pace !== "whenever" && h("button.arm", arm, view.call),
    penalties.length > 0 && h("button", { "data-key": "penalize", onclick: penalize }, t("Penalize…")),
  ];
}

/** @param {Now} now @param {Choice} choice @param {string} look */
function choiceButton({ names, turn, screen }, choice, look, words = choice.label) {
  const advised = screen.gather("guide")[0]?.move ?? turn.hint?.moves[0];
  const props = {
    class: classes({ [look]: look, suit: choice.role === "suit", hinted: advised === choice.move }),
    "aria-label": words === choice.label ? null : names.fill(choice.label),
    "data-key": choice.move,
    "data-move": choice.move,
    "data-once": true,
    onclick: () => screen.take({ type: "choice", choice }),
  };
  const seconds = choice.role === "let go" && screen.secondsToDoubt;
  return h("button", props, h("span", null, names.rich(words)), seconds && h("small.seconds-left", { "aria-hidden": "true" }, `${seconds}`));
}
