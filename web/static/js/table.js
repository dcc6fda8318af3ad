// The whole table, as the play, analysis and review screens all show it.

import { isBeakGoal } from "./cards.js";
import { Choices } from "./choices.js";
import { feeder, goalBoard, seatColour, seatMark, tray } from "./commons.js";
import { h, patch } from "./dom.js";
import { newQuestion } from "./input.js";
import { keep, recall } from "./kept.js";
import { turnEntry } from "./log.js";
import { bonusProgress, cubesMatter, hand, mat, perchesOf, playCubes, supply } from "./mat.js";
import { translated } from "./names.js";
import { isAllUnknown, OwnOpening, WatchedOpenings } from "./opening.js";
import { playBy } from "./rules.js";
import { seatTabs } from "./seats.js";
import { showWorthIn } from "./worth.js";

const TARGETS = ".lit, .kept, .keep-food, .prompt .answers :is(button, input, select)";
const isNarrow = matchMedia("(max-width: 760px)");
const hasKeyboard = matchMedia("(hover: hover)");

function answererOf({ question, position }) {
  const { kind, seat, options } = question;
  if (kind !== "opening") return Choices;
  if (!isAllUnknown(position.players[seat - 1])) return OwnOpening;
  return options.some(({ token }) => token === "keep:?") ? Choices : WatchedOpenings;
}

/** In setup a position still lists what has been given up, which the table leaves out. */
function asItLooks(scene) {
  if (!scene.kept) return scene;
  const players = scene.position.players.map((player, n) => ({ ...player, ...scene.kept[n] }));
  return { ...scene, position: { ...scene.position, players } };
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
  /** What the question is, and how far its answer has got. */
  #choice = null;
  tools = h("div.prompt-tools");

  /**
   * `play(tokens)` answers the question, and `explain(card)` says why a card does not. A choice that
   * is half made is kept under `name`. `panels` stand beside the mat, and `tip` in the prompt.
   */
  constructor({ play, explain, name, panels, tip = null }) {
    const { players, commons, place, answers, "goal-board": goals } = this.#parts;
    this.play = play;
    this.explain = explain;
    this.memory = `choice ${name}`;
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
    playBy(scene.position);
    showWorthIn(scene.position.round, () => this.element.isConnected && this.#draw());
    this.element.classList.toggle("beaks", scene.position.goals.some(isBeakGoal));
    this.scene = scene;
    this.#status = status;
    this.#advised = null;
    this.#before = before?.position && cardStates(before);
    const asked = JSON.stringify([scene.position, question?.seat, question?.kind]);
    const kept = recall(this.memory);
    this.#choice = { asked, state: kept?.asked === asked && !status ? kept.state : {} };
    newQuestion();
    const isAboutSeat = question && !["card", "feeder", "goal"].includes(question.chance);
    this.shown = isAboutSeat ? question.seat : (this.shown ?? scene.viewer ?? question?.seat ?? 1);
    patch(
      this.#news,
      news.map((turn) => turnEntry(turn)),
    );
    this.#draw();
    this.#attend();
  }

  /** Star what a line would click first: in an opening, all cards to keep and food to give up. */
  advise(line) {
    this.#advised = line;
    const isAdvised = ({ token, tokens, keeps, food }) => {
      if (tokens) return tokens.split(" ").every((own) => line?.moves.includes(own));
      if (token !== undefined) return token.split(" ").includes(line?.move);
      return line?.gives_up?.includes(keeps ?? food) === Boolean(food);
    };
    for (const own of this.element.querySelectorAll("[data-token], [data-keeps], [data-food]")) {
      own.classList.toggle("advised", isAdvised(own.dataset));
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
        title: translated(target.label),
        "aria-pressed": target.pressed === undefined ? null : String(target.pressed),
        "data-key": key,
        "data-token": target.tokens.join(" "),
        "data-repeats": target.repeats,
        onclick: target.act,
      };
    };
  }

  #noted = (perch) => {
    if (perch.bird === this.scene.question?.bird) return "asking";
    return this.#before && !this.#before.has(JSON.stringify(perch)) ? "changed" : "";
  };

  #change = (changes) => {
    this.#choice.state = { ...this.#choice.state, ...changes };
    this.#draw();
  };

  #answerer() {
    const { scene, play, explain } = this;
    if (!scene.question || this.#status) return null;
    const Answerer = answererOf(scene);
    return new Answerer(scene, this.#choice.state, { play, explain, change: this.#change });
  }

  #draw() {
    keep(this.memory, this.#choice);
    this.choices = this.#answerer();
    const { choices } = this;
    const scene = asItLooks(this.scene);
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
    patch(place, choices?.stage?.() ?? this.#seatPlace(scene));

    const [words, controls] = this.#status ?? [translated(choices?.text), choices?.controls()];
    const seat = choices && !scene.question.chance && scene.question.seat;
    patch(
      this.#words,
      seat && [seatMark(seat), h("b", scene.seats[seat - 1].name)],
      h("span", words),
    );
    patch(answers, controls);
    this.advise(this.#advised);
    if (hadFocus)
      this.#focusSoon(() => (document.activeElement === document.body ? this.#words : null));
  }

  #seatPlace(scene) {
    const { shown } = this;
    const player = scene.position.players[shown - 1];
    const lit = this.#lit(shown === scene.question?.seat);
    const owner = h(
      "h2.owner",
      seatColour(shown),
      seatMark(shown),
      h("span", scene.seats[shown - 1].name),
    );
    const showsCubes = player.actions && cubesMatter(scene.position);
    return [
      mat(player, lit, this.#noted, showsCubes),
      h(
        "section.holding",
        h(
          "header",
          owner,
          supply(player, lit),
          showsCubes && playCubes(player),
          bonusProgress(player, scene.bonus[shown - 1]),
        ),
        hand(player, lit),
      ),
    ];
  }

  // Focusing lays the page out, so it waits until all has been drawn.
  #focusSoon(find) {
    queueMicrotask(() => queueMicrotask(() => find()?.focus({ preventScroll: true })));
  }

  /** Bring what must be answered to the eye, or to the keyboard. */
  #attend() {
    const { question } = this.scene;
    if (!this.choices) return;
    if (question.chance && hasKeyboard.matches)
      this.#focusSoon(() => this.prompt.querySelector("input"));
    if (isNarrow.matches && !["action", "pay-food"].includes(question.kind)) {
      const target = this.element.querySelector(".opening, :is(.commons, .place) .lit");
      target?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    }
  }
}
