/** The stamps in a passport, and which to go for next. */

/** @import * as stored from "../../lib/storage/stored.js" */
/** @import { Catalogue, Game } from "../../lib/types.js" */

/** @typedef {ReturnType<typeof stored.passport.get>} Passport */
/** @typedef {ReturnType<typeof stored.taught.get>} Taught */

/** A game that is known is played up to this level before a new one is learned. */
export const LEVEL_BEFORE_A_LESSON = 3;

/**
 * A game's page. Beating a level counts for those below it.
 * @param {Game} game @param {Catalogue} catalogue @param {Passport} passport @param {Taught} taught
 */
export function pageOf(game, { bots }, passport, taught) {
  const played = Object.values(passport).filter((each) => each.game === game.id);
  const beaten = 1 + bots.findLastIndex(({ name }) => played.some(({ beat }) => beat === name));
  const learned = Boolean(game.lesson && taught[game.id]?.learned);
  const isNew = Boolean(game.lesson) && !learned && !played.length;
  return { game, beaten, learned, isNew, games: played.length, wins: played.filter(({ won }) => won).length };
}

/** @param {Catalogue} catalogue @param {Passport} passport @param {Taught} taught */
export function stampsEarned(catalogue, passport, taught) {
  const pages = catalogue.games.map((game) => pageOf(game, catalogue, passport, taught));
  return pages.reduce((sum, { beaten, learned }) => sum + beaten + Number(learned), 0);
}

/** A bot to beat, or with no bot a game to learn. @param {Catalogue} catalogue @param {Passport} passport @param {Taught} taught */
export function nextStamp(catalogue, passport, taught) {
  const steps = catalogue.games.flatMap((game) => {
    const { beaten, isNew } = pageOf(game, catalogue, passport, taught);
    const bot = isNew ? undefined : catalogue.bots.at(beaten);
    return isNew || bot ? [{ game, bot, turn: isNew ? LEVEL_BEFORE_A_LESSON + 0.5 : beaten + 1 }] : [];
  });
  return steps.sort((a, b) => a.turn - b.turn).at(0);
}

/** The level stamped by the game at this table, or 0 if other games had earned it. @param {string} id @param {Catalogue} catalogue @param {Passport} passport */
export function levelStampedAt(id, catalogue, passport) {
  const { [id]: outcome, ...others } = passport;
  const game = catalogue.games.find((each) => each.id === outcome?.game);
  const [before, now] = [others, passport].map((all) => (game ? pageOf(game, catalogue, all, {}).beaten : 0));
  return now > before ? now : 0;
}
