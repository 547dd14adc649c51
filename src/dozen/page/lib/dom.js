/** Building elements, and bringing those on the page up to date. Text is only ever text. */

import { art } from "./art.js";
import { mild } from "./titles.js";

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/** @typedef {Record<string, unknown>} Props */

const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit", "onkeydown"];

/**
 * An HTML element: `h("button.primary", { onclick, disabled: true }, "Play")`.
 * Props are attributes, but for handlers and `vars`, which are CSS custom properties.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(/** @type {Tag} */ (tag));
  fill(element, props, children);
  if (classes.length) element.classList.add(...classes);
  return element;
}

/**
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {Child[]} children
 */
export function svg(tag, props, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  fill(element, props, children);
  return element;
}

/** The names whose values are true, as a `class`. @param {Record<string, unknown>} flags */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** One of the pictures in `art/icons.svg`. @param {string} name */
export function icon(name) {
  const picture = svg("use", { href: art("icons", name) });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, picture);
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Props} props
 */
export function iconButton(name, label, props) {
  const named = { type: "button", "aria-label": label, title: label, ...props };
  return h("button.round", named, icon(name));
}

/**
 * Give `parent` these children, keeping the elements that it has wherever they match by tag and
 * `data-key`. So focus, scrolling, transitions and a tap in progress all survive a redraw.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = nodes(children).map((fresh) => {
    const index = spare.findIndex((old) => identity(old) === identity(fresh));
    return index < 0 ? fresh : update(spare.splice(index, 1)[0], fresh);
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.tagName} ${node.getAttribute("data-key")}` : "text";
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (old === fresh) return old;
  if (!isStyled(old) || !isStyled(fresh)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy allows styles through the CSSOM only.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  // A custom element draws its own inside.
  if (!old.localName.includes("-")) patch(old, ...fresh.childNodes);
  return old;
}

/** @param {Node} node @returns {node is HTMLElement | SVGElement} */
function isStyled(node) {
  return node instanceof HTMLElement || node instanceof SVGElement;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Props | null | undefined} props
 * @param {Child[]} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name === "vars") {
      for (const [key, each] of Object.entries(value)) element.style.setProperty(`--${key}`, each);
    } else if (typeof value === "function") {
      // A handler that happened to return false would cancel its event.
      Reflect.set(element, name, (/** @type {Event} */ event) => void value(event));
    } else if (name.startsWith("aria-") || (name === "title" && value))
      element.setAttribute(name, mild(String(value)));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
}

/** @param {Child[]} children @returns {Node[]} */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== null && child !== undefined && child !== false && child !== "")
    .map((child) => (child instanceof Node ? child : new Text(mild(String(child)))));
}
