/** A game's look: its colours, scenery and emblem, and how it dresses its zones. */

/** @import { Catalogue, Look, View, Zone } from "./types.js" */
import { svg } from "./dom.js";

/** For a game that the catalogue lacks, such as one just invented. The style sheet has its colours. */
const PLAIN = { felt: "", back: "", trim: "", emblem: "rosette", scenery: "plain", zones: {}, moments: [], chain: "", threat: "penalty", quiet: false };

/** @type {Map<string, Look>} */
let looks = new Map();
/** Whose look the page is wearing. @type {AbortSignal | undefined} */
let wearer;

/** @param {Catalogue} catalogue */
export function useLooks({ games }) {
  looks = new Map(games.map(({ id, look }) => [id, look]));
}

/** @param {{game: string}} view @returns {Look} */
export function lookOf({ game }) {
  return looks.get(game) ?? PLAIN;
}

/** @param {string} folder @param {string} name */
function picture(folder, name) {
  return new URL(`../art/${folder}/${name}.svg`, import.meta.url).href;
}

/** A square picture, whose size is left to the style sheet. @param {Look} [look] */
export function emblem(look = PLAIN) {
  const image = svg("image", { href: picture("emblems", look.emblem), width: 100, height: 100 });
  return svg("svg", { class: "emblem", viewBox: "0 0 100 100", "aria-hidden": "true" }, image);
}

/** The props of an element that wears a look, such as one of the class `cloth`. @param {Look} [look] */
export function lookProps(look = PLAIN) {
  const [emblem, scenery] = [picture("emblems", look.emblem), picture("scenery", look.scenery)];
  return { vars: { cloth: look.felt, back: look.back, trim: look.trim, emblem: `url("${emblem}")`, scenery: `url("${scenery}")` } };
}

/** Dress the whole page, so that its dialogs match. @param {Look} look @param {AbortSignal} until */
export function wear(look, until) {
  const { style } = document.documentElement;
  const vars = Object.entries(lookProps(look).vars);
  for (const [name, value] of vars) style.setProperty(`--${name}`, value);
  wearer = until;
  until.addEventListener("abort", () => wearer === until && vars.forEach(([name]) => style.removeProperty(`--${name}`)));
}

/** @param {View} view @param {Zone} zone */
function dressOf(view, { id, owner }) {
  const { zones } = lookOf(view);
  const name = owner === null ? id : id.replace(/\d+$/, "");
  return Object.hasOwn(zones, name) ? zones[name] : "";
}

/** A hidden zone still shows while a move needs it. @param {View} view @param {Zone} zone */
export function isOnShow(view, zone) {
  return dressOf(view, zone) !== "hidden" || view.choices.some((choice) => choice.zone === zone.id);
}

/** @param {View} view @param {Zone} zone @param {HTMLElement} element its drawing */
export function dressed(view, zone, element) {
  const dress = dressOf(view, zone);
  if (dress) element.dataset.dress = dress;
  return element;
}
