/** A game's rules page. */

/** @import { Child } from "../../lib/dom.js" */
import { reasonOf, request } from "../../net/api.js";
import "../../board/cards/card.js";
import { mild } from "../../lib/titles.js";
import { h, icon } from "../../lib/dom.js";
import { t, watchLanguage } from "../../lib/language/translate.js";
import { openPrinting } from "./printout.js";

/**
 * Where the rules come from: the path of a rules route, or something that asks about a record.
 * @typedef {string | ((route: "rules" | "print") => Promise<any>)} Source
 */

/**
 * An element that fills itself.
 * @param {Source} source
 * @param {Child[]} tools more controls, to go between the summary and the full rules
 */
export function rulesPage(source, ...tools) {
  return new RulesPage(source, ...tools).element;
}

export class RulesPage {
  element = h("div.prose", { "data-key": "rules" }, t("Fetching the rules…"));
  #source;
  #tools;
  #print;
  #html = "";

  /** @param {Source} source @param {Child[]} tools */
  constructor(source, ...tools) {
    const onclick = () => openPrinting(this.#ask("print"));
    this.#print = h("span", null, t("Print"));
    this.#tools = h("div.rules-tools", null, ...tools, h("button", { onclick }, icon("print"), this.#print));
    this.#source = source;
    this.show();
    watchLanguage(() => this.element.isConnected && this.show());
    // Until the deal, a table's rules follow who sits down. So look again whenever they are opened.
    const folder = () => this.element.closest("details");
    queueMicrotask(() => folder()?.addEventListener("toggle", () => folder()?.open && this.show()));
  }

  /** Fetch the page again, or another in its place. */
  async show(source = this.#source) {
    this.#source = source;
    try {
      const { html } = await this.#ask("rules");
      if (source === this.#source && html !== this.#html) this.#fill(html);
    } catch (error) {
      const again = h("button", { onclick: () => this.show() }, t("Try again"));
      this.element.replaceChildren(h("p", null, reasonOf(error)), again);
      this.#html = "";
    }
  }

  /** @param {"rules" | "print"} route */
  #ask(route) {
    const source = this.#source;
    if (typeof source !== "string") return source(route);
    return request("GET", source.replace(/rules(?=\?|$)/, route));
  }

  /** @param {string} html rendered from Markdown with raw HTML switched off */
  #fill(html) {
    const { element } = this;
    const focused = this.#tools.querySelector(":focus");
    this.#html = html;
    this.#print.textContent = t("Print");
    element.innerHTML = mild(html);
    element.querySelector("h1")?.remove();
    for (const link of element.querySelectorAll("a")) link.target = "_blank";
    const summary = element.querySelector(".in-short");
    if (summary) summary.after(this.#tools);
    else element.append(this.#tools);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
}
