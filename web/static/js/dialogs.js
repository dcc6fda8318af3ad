// Things that float above the screen: notices and dialogs.

import { capital, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { newQuestion } from "./input.js";

const NOTICE_MILLISECONDS = 12000;

const notices = document.getElementById("notices");
let noticeTimer = null;

export function dismissNotice() {
  fill(notices).togglePopover?.(false);
}

function notify(text, kind = "fault") {
  dismissNotice();
  const dismiss = iconButton("close", "Dismiss", dismissNotice);
  // As a popover it shows above an open dialog too, from Safari 17 and Firefox 125.
  notices.togglePopover?.(true);
  fill(notices, h("div.notice", { class: kind }, h("span", text), dismiss));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(dismissNotice, NOTICE_MILLISECONDS);
}

export const inform = (text) => notify(text, "information");

/** Tell the user of a failure, unless the page itself gave the work up. */
export function report(error) {
  if (error.name === "AbortError") return;
  if (error.status === undefined) console.error(error);
  notify(error.namesFile ? error.message : error.message.split("\n").map(capital).join("\n"));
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
  // A drag that only ends on the backdrop, as when text is selected, closes nothing.
  dialog.onpointerdown = ({ target }) => {
    dialog.onclick = (event) => {
      if (target === dialog && event.target === dialog) dialog.close();
    };
  };
  newQuestion();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** `content` is a sentence, or elements. */
export function confirmed(title, content, action) {
  return new Promise((resolve) => {
    const accept = h("button.primary", { onclick: () => dialog.close("yes") }, action);
    const cancel = h("button", { onclick: () => dialog.close() }, "Cancel");
    const dialog = openDialog(title, h("div", content), h("div.buttons", accept, cancel));
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
