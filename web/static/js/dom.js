// Building elements. Text only ever enters the page as text nodes.

/** `h("button.primary", {onclick}, "Go")`. Children may be nested, and empty ones are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  const hasProperties = children[0]?.constructor === Object;
  const properties = Object.entries(hasProperties ? children.shift() : {});
  if (tag === "button") element.type = "button";
  if (children.length) element.append(...shown(children));
  for (const [key, value] of properties) {
    if (value === undefined || value === null || value === false) continue;
    if (key === "class") element.classList.add(...value.split(" ").filter(Boolean));
    else if (key.startsWith("--")) element.style.setProperty(key, value);
    else if (key.startsWith("on") || key === "value" || key === "checked") element[key] = value;
    else element.setAttribute(key, value === true ? "" : value);
  }
  return element;
}

const shown = (children) => children.flat(Infinity).filter((child) => child === 0 || child);

/** Replace an element's children. */
export function fill(element, ...children) {
  element.replaceChildren(...shown(children));
  return element;
}

/**
 * Like `fill`, but changes only what differs. What stays keeps the keyboard and a press that is
 * under way. A child's handlers must not refer to its own element, unless it has `adopt(fresh)`.
 */
export function patch(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  patchChildren(element, fill(document.createElement("div"), children));
  if (focused && !focused.isConnected && focused.dataset.key) {
    const key = CSS.escape(focused.dataset.key);
    element.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
  }
}

/**
 * Give an element the children that `build()` makes, which depend on `inputs` alone. They are made
 * before the next frame, unless `patch` finds that the page has them already.
 */
export function lazily(element, inputs, build) {
  element.inputs = JSON.stringify(inputs);
  element.build = build;
  queueMicrotask(() => complete(element));
  return element;
}

function complete(element) {
  if (element.build) fill(element, element.build());
  element.build = null;
}

const HANDLERS = ["onclick", "oncontextmenu", "oninput", "onchange", "onfocus", "onblur"];

const keyOf = (element) =>
  element.getAttribute("data-card") ?? element.getAttribute("data-key") ?? element.classList[0];

function isSameThing(old, fresh) {
  if (old.nodeName !== fresh.nodeName) return false;
  if (old instanceof HTMLElement) return keyOf(old) === keyOf(fresh);
  return old instanceof Text || old.isEqualNode(fresh);
}

function patchChildren(old, fresh) {
  const unused = [...old.childNodes];
  for (const node of [...fresh.childNodes]) {
    const index = unused.findIndex((own) => isSameThing(own, node));
    if (index < 0) {
      old.insertBefore(node, unused[0] ?? null);
      continue;
    }
    for (const skipped of unused.splice(0, index)) skipped.remove();
    const own = unused.shift();
    if (own instanceof HTMLElement) patchElement(own, node);
    else if (own.nodeValue !== node.nodeValue) own.nodeValue = node.nodeValue;
  }
  for (const own of unused) own.remove();
}

function patchElement(old, fresh) {
  if (old.adopt) return old.adopt(fresh);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) === value) continue;
    // The page's security policy forbids setting a style as an attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) if (old[name] !== fresh[name]) old[name] = fresh[name];
  if (fresh.inputs && fresh.inputs === old.inputs) {
    fresh.build = null;
    return;
  }
  complete(fresh);
  [old.inputs, old.build] = [fresh.inputs, null];
  const { value } = fresh;
  patchChildren(old, fresh);
  const isBox = old instanceof HTMLInputElement || old instanceof HTMLSelectElement;
  // A box that has been emptied on the way to another number is left alone.
  const isEmptied = old === document.activeElement && old.value === "";
  if (isBox && old.value !== value && !isEmptied) old.value = value;
}

const drawings = new Map();

/** A picture from this page's own SVG markup. Never pass it text from a user or a file. */
export function svg(viewBox, markup, className) {
  const source = `<svg viewBox="${viewBox}" class="${className}" aria-hidden="true">${markup}</svg>`;
  if (!drawings.has(source)) {
    const template = document.createElement("template");
    template.innerHTML = source;
    drawings.set(source, template.content.firstChild);
  }
  return drawings.get(source).cloneNode(true);
}

export const range = (count) => Array.from({ length: count }, (_, index) => index);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const unseen = (text) => h("span.unseen", text);

/** Rounding must not make a result look sure. */
export function percent(share) {
  const rounded = Math.round(share * 100);
  if (rounded === 0 && share > 0) return "<1%";
  return rounded === 100 && share < 1 ? ">99%" : `${rounded}%`;
}

export const tenths = (points) => Math.round(points * 10) / 10;

export function signed(points) {
  const size = Math.abs(points).toFixed(1);
  return Number(size) === 0 ? size : `${points < 0 ? "−" : "+"}${size}`;
}
