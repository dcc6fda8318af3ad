// The whole table, as the play, analysis and review screens all show it.

import { UNKNOWN } from "./cards.js";
import { Choices } from "./choices.js";
import { feeder, goalBoard, seatColour, seatMark, tray } from "./commons.js";
import { fill, h, patch, redraw } from "./dom.js";
import { turnEntry } from "./log.js";
import { bonusProgress, hand, mat, perchesOf, supply } from "./mat.js";
import { OwnOpening, WatchedOpenings } from "./opening.js";
import { seatTabs } from "./seats.js";

const TARGETS = ".lit, .kept, .keep-food, .prompt .answers :is(button, input, select)";
const isNarrow = matchMedia("(max-width: 760px)");
const hasKeyboard = matchMedia("(hover: hover)");

function answererOf(scene) {
  const { kind, seat, options } = scene.question;
  if (kind !== "opening" || options.some(({ token }) => token === "keep:?")) return Choices;
  return scene.position.players[seat - 1].hand.includes(UNKNOWN) ? WatchedOpenings : OwnOpening;
}

/** Each bird on a mat with what is on it, and each card in a hand or the tray by its key. */
function cardStates({ position }) {
  const perches = position.players.flatMap(perchesOf);
  const held = position.players.flatMap(({ hand }) => hand.map((name) => `hand:${name}`));
  const laidOut = position.tray.map((name) => `tray:${name}`);
  return new Set([...perches.map((perch) => JSON.stringify(perch)), ...held, ...laidOut]);
}

export class Table {
  #parts = Object.fromEntries(
    ["players", "commons", "place", "goal-board", "answers"].map((name) => [
      name,
      h(`div.${name}`),
    ]),
  );
  #words = h("p.words", { "aria-live": "polite", tabindex: "-1" });
  #news = h("ol.news.turns");
  #before = null;
  #status = null;
  #advised = null;
  tools = h("div.prompt-tools");

  /** `play(tokens)` answers the question. `panels` stand beside the mat, and `tip` in the prompt. */
  constructor(play, panels, tip = null) {
    const { players, commons, place, answers, "goal-board": goals } = this.#parts;
    this.play = play;
    this.prompt = h(
      "section.prompt",
      { "aria-label": "Your move" },
      tip,
      this.#news,
      this.#words,
      answers,
      this.tools,
    );
    this.element = h(
      "div.table",
      players,
      commons,
      place,
      h("div.side", goals, panels),
      this.prompt,
    );
  }

  /**
   * `status` is `[words, controls]`, for a prompt with no question. Birds that differ from the
   * scene `before` are marked. `news` are turns to tell where the log is out of sight.
   */
  show(scene, { status = null, before = null, news = [] } = {}) {
    const { question } = scene;
    this.scene = scene;
    this.#status = status;
    this.#advised = null;
    this.#before = before?.position && cardStates(before);
    const Answerer = question && !status && answererOf(scene);
    this.choices = Answerer ? new Answerer(scene, this.play, () => this.#draw()) : null;
    const isAboutSeat = question && !["card", "feeder", "goal"].includes(question.chance);
    this.shown = isAboutSeat ? question.seat : (this.shown ?? scene.viewer ?? question?.seat ?? 1);
    fill(
      this.#news,
      news.map((turn) => turnEntry(turn)),
    );
    this.#draw();
    this.#attend();
  }

  /** Star the thing that the engine would click. */
  advise(token) {
    this.#advised = token;
    for (const element of this.element.querySelectorAll("[data-token]")) {
      element.classList.toggle("advised", element.dataset.token.split(" ").includes(token));
    }
  }

  /** Move the keyboard to the next or the previous thing that can be chosen. */
  focusNext(step) {
    const all = [...this.element.querySelectorAll(TARGETS)];
    const targets = all.filter((element) => element.offsetParent && !element.disabled);
    const index = targets.indexOf(document.activeElement);
    targets.at(index < 0 ? Math.min(step, 0) : (index + step) % targets.length)?.focus();
  }

  skip() {
    this.element.querySelector(".choice.skip")?.click();
  }

  /** Press one of the prompt's buttons, counting from 0. */
  press(index) {
    const buttons = [...this.prompt.querySelectorAll(".answers button")];
    buttons.filter((button) => button.offsetParent)[index]?.click();
  }

  #lit(isOwn) {
    return (key, given = "") => {
      const isNew = /^(hand|tray):/.test(key) && this.#before?.has(key) === false;
      const classes = isNew ? `${given} changed` : given;
      const target = isOwn && this.choices?.targets.get(key);
      if (!target) return { class: classes };
      return {
        class: `${classes} lit`,
        title: target.label,
        "aria-pressed": target.pressed === undefined ? null : String(target.pressed),
        "data-key": key,
        "data-token": target.tokens.join(" "),
        onclick: target.act,
      };
    };
  }

  #noted = (perch) => {
    if (perch.bird === this.scene.question?.bird) return "asking";
    return this.#before && !this.#before.has(JSON.stringify(perch)) ? "changed" : "";
  };

  #draw() {
    const { scene, choices } = this;
    const { players, commons, place, answers, "goal-board": goals } = this.#parts;
    const hadFocus = this.element.contains(document.activeElement);
    const look = (seat) => {
      this.shown = seat;
      this.#draw();
    };
    patch(players, seatTabs(scene, this.shown, look, this.#noted));
    patch(
      commons,
      feeder(scene.position.feeder, this.#lit(true)),
      tray(scene, scene.position.players[this.shown - 1], this.#lit(true)),
    );
    patch(goals, goalBoard(scene));
    patch(place, choices?.stage?.() ?? this.#seatPlace());

    const [words, controls] = this.#status ?? [choices?.text, choices?.controls()];
    const seat = choices && !scene.question.chance && scene.question.seat;
    fill(
      this.#words,
      seat && [seatMark(seat), h("b", scene.seats[seat - 1].name)],
      h("span", words),
    );
    redraw(answers, controls);
    this.advise(this.#advised);
    if (hadFocus && document.activeElement === document.body)
      this.#words.focus({ preventScroll: true });
  }

  #seatPlace() {
    const { scene, shown } = this;
    const player = scene.position.players[shown - 1];
    const lit = this.#lit(shown === scene.question?.seat);
    const owner = h(
      "h2.owner",
      seatColour(shown),
      seatMark(shown),
      h("span", scene.seats[shown - 1].name),
    );
    return [
      mat(player, lit, this.#noted),
      h(
        "section.holding",
        h("header", owner, supply(player, lit), bonusProgress(player, scene.bonus[shown - 1])),
        hand(player, lit),
      ),
    ];
  }

  /** Bring what must be answered to the eye, or to the keyboard. */
  #attend() {
    const { question } = this.scene;
    if (!this.choices) return;
    if (question.chance && hasKeyboard.matches)
      this.prompt.querySelector("input")?.focus({ preventScroll: true });
    if (isNarrow.matches && question.kind !== "action") {
      const target = this.element.querySelector(".opening, :is(.commons, .place) .lit");
      target?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    }
  }
}
