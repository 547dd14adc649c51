/** The turn as the board sees it: what is picked and lit, and where taps go. */

/** @import { Picking } from "../../board/model/scene.js" */
/** @import { Now } from "./part.js" */
import { spoken, wordingOf } from "../../board/cards/card.js";
import { listed, sentences, withFullStop } from "../../lib/language/formats.js";
import { t } from "../../lib/language/translate.js";
import { settings } from "../../lib/settings.js";
import { aimedAt, cardsOf, cardsOn, isLike, offers } from "../../session/picking.js";
import { holds } from "../../session/turn.js";

/** @param {Now} now @returns {Picking} */
export function pickingIn(now) {
  const { view, turn, screen } = now;
  const { picked } = turn;
  return {
    zone: picked.zone,
    hinted: lit(now),
    holds: (key) => holds(turn, key),
    offers: (name) => offers(view, picked, { name }),
    picks(zone) {
      const advised = view.choices.find(({ move }) => move === turn.hint?.moves[0]);
      const picks = cardsOn(zone).map((card) => {
        const isHinted = Boolean(advised && cardsOf(view, advised).some((each) => isLike(each, card)));
        const tap = () => screen.take({ type: "card", ...card, confirm: settings.confirm });
        return offers(view, picked, card) ? { key: card.key, isHinted, tap } : null;
      });
      return [...Array(zone.cards.length - picks.length).fill(null), ...picks];
    },
    invites(zone) {
      const aimed = aimedAt(view, picked, zone);
      const needsCard = !picked.cards.length && aimed[0]?.cards.length;
      return needsCard ? t("Play here") : listed(aimed.map((choice) => now.names.fill(choice.label)), "disjunction");
    },
    tapCard: (key, name) => screen.take({ type: "card", key, name, confirm: settings.confirm }),
    tapZone: ({ id }) => screen.take({ type: "zone", id }),
    choose: (choice) => screen.take({ type: "choice", choice }),
    read(name) {
      const [card, note] = [spoken(view.deck, name), view.notes[name] ?? wordingOf(name)];
      // Translators: names the card that is pressed. {card} has no article, so leave "The" out if it would have to agree.
      screen.tell(sentences(t("The {card}.", { card }), note && withFullStop(note)));
    },
  };
}

/** What a tutor points at; or a hint's cards and its next place; or the next step of a suggestion. @param {Now} now */
function lit({ view, turn: { hint, picked }, screen }) {
  const [guidance] = screen.gather("guide");
  const move = guidance ? guidance.move : (hint?.moves ?? view.suggestion)[0];
  const next = view.choices.find((choice) => choice.move === move);
  if (!guidance) return next ? { cards: hint?.cards ?? next.cards, zone: next.zone } : null;
  const cards = next?.cards ?? [];
  // One thing at a time: a card's place lights up once the card is picked.
  const place = cards.length && !picked.cards.length ? null : next?.zone;
  return { cards, zone: place ?? guidance.zone };
}
