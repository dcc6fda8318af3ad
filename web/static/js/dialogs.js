// Things that float above the screen: notices and dialogs.

import { capital, h } from "./dom.js";
import { icon } from "./icons.js";

const NOTICE_MILLISECONDS = 12000;

export function notify(text) {
  const close = () => notice.remove();
  const notice = h("div.notice", h("span", text), iconButton("close", "Dismiss", close));
  document.getElementById("notices").replaceChildren(notice);
  setTimeout(close, NOTICE_MILLISECONDS);
}

/** Tell the user of a failure, unless the page itself gave the work up. */
export function report(error) {
  if (error.name === "AbortError") return;
  if (error.status === undefined) console.error(error);
  notify(error.namesFile ? error.message : capital(error.message));
}

export function iconButton(name, label, onclick, properties = {}) {
  const named = { "aria-label": label, title: label, "data-key": label };
  return h("button.plain.round", { ...named, onclick, ...properties }, icon(name));
}

export function tool(name, label, onclick, properties = {}) {
  const named = { "data-key": label, title: label };
  return h("button.tool", { ...named, onclick, ...properties }, icon(name), h("span", label));
}

export function openDialog(title, ...content) {
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h(
      "header",
      h("h2", title),
      iconButton("close", "Close", () => dialog.close()),
    ),
    h("div.dialog-body", content),
  );
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function confirmed(title, text, action) {
  return new Promise((resolve) => {
    const accept = h("button.primary", { onclick: () => dialog.close("yes") }, action);
    const cancel = h("button", { onclick: () => dialog.close() }, "Cancel");
    const dialog = openDialog(title, h("p", text), h("div.buttons", accept, cancel));
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
