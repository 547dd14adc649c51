/** A game's rules page. */

import { reasonOf, request } from "./api.js";
import { h } from "./dom.js";

/** An element that fills itself from a rules route. @param {string} path */
export function rulesPage(path) {
  const page = h("div.prose", { "data-key": "rules" }, "Fetching the rules…");
  request("GET", path).then(
    ({ html }) => {
      // The server renders this from Markdown with raw HTML switched off.
      page.innerHTML = html;
      page.querySelector("h1")?.remove();
      for (const link of page.querySelectorAll("a")) link.target = "_blank";
    },
    (error) => page.replaceChildren(reasonOf(error)),
  );
  return page;
}
