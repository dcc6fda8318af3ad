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

/** Redraw an element, and keep the keyboard on the control with the same `data-key`. */
export function redraw(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(element, children);
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/**
 * Like `fill`, but changes only what differs, which spares the browser most of its layout. The
 * children must hold no input, and no handler that refers to its own element.
 */
export function patch(element, ...children) {
  patchChildren(element, fill(document.createElement("div"), children));
}

const keyOf = (element) => element.getAttribute("data-card") ?? element.getAttribute("data-key");

const isSameThing = (old, fresh) =>
  old instanceof HTMLElement && old.tagName === fresh.tagName && keyOf(old) === keyOf(fresh);

function patchChildren(old, fresh) {
  let [own, node] = [old.firstChild, fresh.firstChild];
  while (own || node) {
    const next = [own?.nextSibling, node?.nextSibling];
    if (!node) own.remove();
    else if (!own) old.append(node);
    else if (isSameThing(own, node)) patchElement(own, node);
    else if (!own.isEqualNode(node)) own.replaceWith(node);
    [own, node] = next;
  }
}

function patchElement(old, fresh) {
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
  old.onclick = fresh.onclick;
  old.oncontextmenu = fresh.oncontextmenu;
  patchChildren(old, fresh);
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
export const percent = (share) => `${Math.round(share * 100)}%`;
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const unseen = (text) => h("span.unseen", text);

export function signed(points) {
  const size = Math.abs(points).toFixed(1);
  return Number(size) === 0 ? size : `${points < 0 ? "−" : "+"}${size}`;
}
