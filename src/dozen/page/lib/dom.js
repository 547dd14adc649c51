/** The one way to draw: a screen is a function of its state. Text is only ever text. */

import { art } from "./art.js";

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, unknown>} Props */

/** How to draw each element that is mounted. @type {Map<Element, () => void>} */
const mounted = new Map();
/** The props that each element was last drawn with. @type {WeakMap<Element, Props>} */
const drawnWith = new WeakMap();
/** @type {WeakSet<Node>} */
const keptElements = new WeakSet();
let isDue = false;
let mounts = 0;
/** The number of the mount whose view is running. */
let drawing = 0;

/**
 * Fill `parent` with what `view` returns: now, and at each `redraw` while it is on the page.
 * @param {Element} parent
 * @param {() => Child} view
 * @param {() => void} [measure] for what can only be settled once it is on the page
 * @returns {() => void} draws it at once
 */
export function mount(parent, view, measure) {
  const number = ++mounts;
  const draw = () => {
    if (mounted.get(parent) !== draw) return;
    drawing = number;
    patch(parent, view());
    drawing = 0;
    measure?.();
  };
  mounted.set(parent, draw);
  parent.replaceChildren();
  draw();
  return draw;
}

/** For a name that no other view uses, and that is the same each time that this one is drawn. */
export function drawingIn() {
  return drawing || ++mounts;
}

/** Say that some state has changed. Many calls in a row draw once. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const [parent, draw] of mounted) {
      if (parent.isConnected) draw();
      else mounted.delete(parent);
    }
  });
}

/**
 * An HTML element: `h("button.primary", { onclick, disabled: true }, "Play")`.
 * Props are attributes, but for handlers, after which the page is drawn again, and `vars`, which
 * are CSS custom properties.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(/** @type {Tag} */ (tag));
  fill(element, selector, props, children);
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
  fill(element, tag, props, children);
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

/** Holds the place of a kept element, which would lose its focus if it were moved. */
class Placeholder extends HTMLElement {
  /** @type {Element} */
  element = this;

  connectedCallback() {
    this.replaceWith(this.element);
  }
}
customElements.define("kept-element", Placeholder);

/** In a view, an element that is made once and looks after its own inside. @param {Element} element */
export function kept(element) {
  keptElements.add(element);
  return Object.assign(new Placeholder(), { element });
}

/**
 * Give `parent` these children, keeping the elements that it has wherever they match by tag and
 * `data-key`. So focus, scrolling, transitions and a tap in progress all survive a redraw.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  /** @type {Map<string, Node[]>} */
  const alike = new Map();
  for (const old of spare) {
    if (keptElements.has(old)) continue;
    const name = identity(old);
    if (!alike.get(name)?.push(old)) alike.set(name, [old]);
  }
  const wanted = nodes(children).map((fresh) => {
    if (fresh instanceof Placeholder) return fresh.element;
    if (fresh.parentNode === parent) return fresh;
    const old = alike.get(identity(fresh))?.shift();
    return old ? update(old, fresh) : fresh;
  });
  for (const old of spare) if (!wanted.includes(old)) old.remove();
  // An element that is moved loses its focus, so the others move round the one that has it.
  const focused = wanted.find((node) => node.contains(document.activeElement));
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next || (node === focused && node.parentNode === parent)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** Without a key, an element is known by its tag and its own class. @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return "text";
  return `${node.tagName} ${node.getAttribute("data-key") ?? drawnWith.get(node)?.selector}`;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!isStyled(old) || !isStyled(fresh)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  const [before, now] = [drawnWith.get(old) ?? {}, drawnWith.get(fresh) ?? {}];
  drawnWith.set(old, now);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value || name === "open") continue;
    // The content security policy allows styles through the CSSOM only.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of Object.keys({ ...before, ...now })) {
    if (name.startsWith("on")) Reflect.set(old, name, Reflect.get(fresh, name));
  }
  // What a person has typed, ticked or unfolded stands, until the state itself changes.
  for (const name of ["open", "checked", "selected"]) {
    if (!before[name] !== !now[name]) Reflect.set(old, name, Boolean(now[name]));
  }
  const value = String(now.value ?? "");
  const isTyped = old === document.activeElement && `${Reflect.get(old, "value")}`.trim() === value;
  if (before.value !== now.value && !isTyped) Reflect.set(old, "value", value);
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
 * @param {string} selector
 * @param {Props | null | undefined} props
 * @param {Child[]} children
 */
function fill(element, selector, props, children) {
  drawnWith.set(element, { ...props, selector });
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name === "vars") {
      for (const [key, each] of Object.entries(value)) element.style.setProperty(`--${key}`, each);
    } else if (typeof value === "function") {
      Reflect.set(element, name, (/** @type {Event} */ event) => {
        const outcome = value(event);
        redraw();
        if (outcome instanceof Promise) outcome.finally(redraw);
      });
    } else if (name === "value" && element instanceof HTMLTextAreaElement)
      element.value = String(value);
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
}

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === null || child === undefined || child === false || child === "") return [];
  return [child instanceof Node ? child : new Text(String(child))];
}
