/** Stands in for a table's routes, and turns a lesson's frames into a table's updates. */

/** @import { Catalogue, Entry, Game, Setting, Table, View } from "../../lib/types.js" */
import { language, tc } from "../../lib/language/translate.js";
import { request, TableApi } from "../../net/api.js";
import { settings } from "../../lib/settings.js";

/**
 * @typedef {object} Step
 * @property {number} number from 0
 * @property {string} say
 * @property {string[]} show cards to picture
 * @property {string | null} point a zone to light up
 * @property {boolean} unaided
 * @property {string[]} made the learner's moves so far in this step
 * @property {string[]} remaining
 */

/**
 * @typedef {object} Frame
 * @property {View} view
 * @property {Entry[]} log
 * @property {number} log_length
 * @property {boolean} fresh
 * @property {Step | null} step null while the others are still playing
 */

/** @typedef {Table & {view: View, step: Step | null}} Update */

export class Course extends TableApi {
  steps = 0;
  /** Where the learner will be once every update has been shown. @type {Step | null} */
  step = null;
  /** @type {(update: Update) => void} */
  listener = () => {};
  #version = 0;
  /** @type {Record<string, Setting>} */
  #options = {};

  /** @param {Game} game @param {Catalogue} catalogue whose cast lend the rivals their names and faces */
  constructor(game, catalogue) {
    super(`lesson ${game.id}`, null);
    this.game = game;
    this.catalogue = catalogue;
    this.path = `/api/games/${encodeURIComponent(game.id)}/lesson`;
  }

  get rulesPath() {
    const given = Object.entries(this.#options).filter(([, value]) => value !== null);
    const query = new URLSearchParams(given.map(([name, value]) => ["option", `${name}=${value}`]));
    return this.path.replace(/lesson$/, `rules?${query}`);
  }

  /** The table as a step begins. @param {number} number */
  async open(number) {
    return this.#update(await this.#start(number));
  }

  /** Tell the listener of the table as it stands, in the language of this moment. @returns {Promise<void>} */
  async reword() {
    const { step } = this;
    const asked = language;
    if (!step) return;
    const start = await this.#start(step.number);
    const [since] = step.made.length ? await this.#after({ ...step, made: [] }, step.made) : [];
    if (language !== asked) return;
    if (this.step !== step) return this.reword(); // the learner has moved on meanwhile
    this.listener(this.#update(since ? { ...since, log: [...start.log, ...since.log], fresh: true } : start));
  }

  /** @param {string} route @param {{moves?: string[]}} [body] */
  async post(route, { moves } = {}) {
    // The rest of what a page tells its table matters only where others are waiting.
    if (route !== "moves" || !this.step) return { version: this.#version };
    for (const frame of await this.#after(this.step, moves)) this.listener(this.#update(frame));
    return { version: this.#version };
  }

  /** @param {number} number @returns {Promise<Frame>} */
  async #start(number) {
    const { steps, options, frame } = await request("GET", `${this.path}?step=${number}`);
    [this.steps, this.#options] = [steps, options];
    return frame;
  }

  /** @param {Step} step @param {string[]} [moves] @returns {Promise<Frame[]>} */
  async #after({ number, made }, moves) {
    const body = { step: number, made, moves };
    return (await request("POST", `${this.path}/moves`, { body, repeatable: true })).frames;
  }

  /** @param {Frame} frame @returns {Update} */
  #update({ view, ...frame }) {
    const { catalogue } = this;
    const { cast } = catalogue;
    const seats = view.scores.map((_, seat) => ({
      // Read when it is shown, since another language's cast may come after its frame.
      get name() {
        return seat === view.seat ? settings.name || tc("subject", "You") : catalogue.cast[seat % cast.length].name;
      },
      ...(seat === view.seat ? { bot: null, member: null } : { bot: "lesson", member: seat % cast.length }),
      online: true,
      stand_in: false,
    }));
    // The table's screen reads nothing else of a party, and a lesson adds no part that does.
    const party = /** @type {Table["party"]} */ ({ members: cast.map(({ id }) => ({ character: id })) });
    // Each tap is judged at once, so none is staged.
    const choices = view.choices.map((choice) => ({ ...choice, ends_batch: true }));
    const suggestion = view.suggestion.length ? (frame.step?.remaining ?? []) : [];
    this.step = frame.step;
    return {
      ...frame,
      view: { ...view, choices, suggestion },
      id: this.id,
      game: this.game.id,
      title: view.title,
      options: this.#options,
      status: view.is_over ? "over" : "playing",
      version: ++this.#version,
      seat: view.seat,
      seats,
      host: view.seat ?? 0,
      sides: view.sides ?? null,
      member: null,
      spectators: 0,
      pace: settings.pace,
      timer: null,
      seconds_left: null,
      timed_out: false,
      can_take_back: false,
      can_hint: false,
      bot_moved: false,
      can_replace: [],
      rematch: null,
      rematch_by: null,
      party,
      night: null,
      device: [],
      slip: null,
      code: "",
      words: {},
    };
  }
}
