// The one path that every press takes, by mouse, finger or key.
//
// - A press belongs to the question that was on the screen when it began.
// - The second half of a double press does nothing.
// - What the server sends waits until a press has ended, so that no redraw eats it.
// - One change is under way at a time.

const DOUBLE_MILLISECONDS = 350;
const LONG_MILLISECONDS = 500;
// A finger's click comes a moment after it lifts, and a lost pointer never lifts.
const LIFT_MILLISECONDS = 80;
const LONGEST_HOLD_MILLISECONDS = 2000;
const SLOP_PIXELS = { mouse: 6, pen: 12, touch: 30 };
const CONTROLS = "a, button, [role=option]";

let question = 0;
let isWorking = false;
/** The presses under way: the pointer's and a key's. */
let press = null;
let strike = null;
/** The last press that was let through. */
let last = null;
let hold = null;
let longPress = null;

/** Say that the screen asks something else now. A press that has begun will do nothing. */
export function newQuestion() {
  question++;
}

/** When the press that is being handled began, on the clock of `performance.now()`. */
export const pressTime = () => last?.began ?? performance.now();

/** Settles once no press is under way. */
export const released = () => hold?.ended;

export const isActing = () => isWorking;

/** Make a change, unless one is being made. */
export async function act(work) {
  if (isWorking) return;
  const main = document.querySelector("main");
  isWorking = true;
  main.ariaBusy = "true";
  try {
    await work();
  } finally {
    isWorking = false;
    main.ariaBusy = null;
  }
}

/** Whether a shortcut's key counts. A key that is held or struck twice counts once. */
export function acceptsKey(event) {
  return accepts(keyPress(event), null, event);
}

const keyPress = ({ key, repeat, timeStamp }) => ({ key, repeat, question, began: timeStamp });

function isSameSpot(first, second) {
  if (first.key || second.key) return first.key === second.key;
  return Math.hypot(first.x - second.x, first.y - second.y) <= first.slop;
}

/** A counter or a step button may be pressed as fast as one likes, within one question. */
function mayRepeat(control) {
  if (control !== last.control || !control?.hasAttribute("data-repeats")) return false;
  return last.question === question || !control.closest(".answers");
}

function accepts(own, control, event) {
  if (own.question !== question) return false;
  if (last && isSameSpot(last, own) && !mayRepeat(control)) {
    const isQuick = own.repeat || own.began - last.ended < DOUBLE_MILLISECONDS;
    if (control !== last.control && (isQuick || event.detail > 1)) {
      last.ended = event.timeStamp;
      return false;
    }
    // Someone who keeps on pressing one thing, such as a bird to lay on, means it.
    if (isQuick) return false;
  }
  last = { ...own, control, ended: event.timeStamp };
  return true;
}

function releaseIn(milliseconds) {
  if (!hold) return;
  const { end } = hold;
  clearTimeout(hold.timer);
  hold.timer = setTimeout(() => {
    hold = null;
    end();
  }, milliseconds);
}

function onPointerDown(event) {
  if (event.button !== 0) return;
  const { clientX: x, clientY: y, pointerType, target } = event;
  press = { x, y, slop: SLOP_PIXELS[pointerType] ?? 0, question, began: event.timeStamp };
  // A drop-down's list takes the pointer away.
  if (target.closest("select")) return;
  if (!hold) {
    hold = {};
    hold.ended = new Promise((resolve) => {
      hold.end = resolve;
    });
  }
  releaseIn(LONGEST_HOLD_MILLISECONDS);
  clearTimeout(longPress);
  // iOS sends no `contextmenu`.
  const card = pointerType !== "mouse" && target.closest("[data-card]");
  const menu = new MouseEvent("contextmenu", { cancelable: true });
  if (card) longPress = setTimeout(() => card.dispatchEvent(menu), LONG_MILLISECONDS);
}

function onPointerMove({ clientX: x, clientY: y }) {
  if (press && !isSameSpot(press, { x, y })) clearTimeout(longPress);
  if (last && !last.key && !isSameSpot(last, { x, y })) last = null;
}

function onPointerUp() {
  clearTimeout(longPress);
  releaseIn(LIFT_MILLISECONDS);
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event) {
  if (!event.isTrusted) return;
  releaseIn(0);
  const own = event.detail ? press : strike;
  [press, strike] = event.detail ? [null, strike] : [press, null];
  // Assistive tools click without a press.
  if (!own) last = null;
  else if (!accepts(own, event.target.closest(CONTROLS), event)) swallow(event);
}

function onContextMenu(event) {
  clearTimeout(longPress);
  // Android sends its own, after the card has been opened.
  if (hold && press && press.question !== question) swallow(event);
}

function onKeyDown(event) {
  strike = event.key === "Enter" || event.key === " " ? keyPress(event) : null;
  if (last?.key !== event.key) last = null;
}

const LISTENERS = {
  pointerdown: onPointerDown,
  pointermove: onPointerMove,
  pointerup: onPointerUp,
  pointercancel: onPointerUp,
  click: onClick,
  contextmenu: onContextMenu,
  keydown: onKeyDown,
};
for (const [name, listener] of Object.entries(LISTENERS)) addEventListener(name, listener, true);
