// The editor's controls for how far the game has got: the round, the cubes and the goals scored.

import { seatMark } from "../commons.js";
import { h, range } from "../dom.js";
import { PLAYER_COUNTS } from "../new-game.js";
import { counter, field, segmented } from "../pickers.js";
import { rulesFields } from "../rules-form.js";
import { facts } from "../server.js";

const numbers = (count) => range(count).map((index) => [index + 1, index + 1]);
const ROUNDS = [...numbers(facts.rounds), [facts.rounds + 1, "Over"]];

function goalPoints({ draft, edit, nameOf, workedOut }, round) {
  const { players } = draft.position;
  const follows = draft.followsMats(round);
  const source = follows ? workedOut?.players : players;
  const points = players.map((_, index) => source?.[index]?.goal_points[round] ?? 0);
  const own = (value, index) => {
    const set = edit((count) => draft.setGoalPoints(round, points.with(index, count)));
    const label = `points of ${nameOf(index + 1)} for goal ${round + 1}`;
    return counter(label, seatMark(index + 1), value, set, 99);
  };
  const toggle = {
    "aria-pressed": String(follows),
    "aria-label": `Score goal ${round + 1} from the mats`,
    title: "Score this goal from the mats as they are now",
    onclick: edit(() => draft.setGoalPoints(round, follows ? points : null)),
  };
  return field(
    `Goal ${round + 1} points`,
    h("div.buttons", points.map(own), h("button.toggle", toggle, "From the mats")),
  );
}

export function editableTurn(editor, isInGame) {
  const { draft, edit, nameOf } = editor;
  const { players, round, first_player: opener } = draft.position;
  const seats = numbers(players.length);
  const choice = (label, choices, value, change) =>
    field(label, segmented(label, choices, value, edit(change)));
  const command = (label, change) =>
    h("button", { "data-key": label, onclick: edit(change) }, label);
  const cubes = (player, index) => {
    const set = edit((count) => draft.setCubes(index + 1, count));
    return counter(
      `cubes of ${nameOf(index + 1)}`,
      seatMark(index + 1),
      player.cubes,
      set,
      draft.mostCubes,
    );
  };
  const seating = !isInGame && [
    rulesFields(draft.ruleset, (ruleset) => editor.setRules(ruleset)),
    choice("Players", PLAYER_COUNTS, players.length, (n) => draft.setPlayers(n)),
  ];

  if (draft.isInSetup) {
    return h(
      "section.panel",
      seating,
      choice("First player", seats, opener, (seat) => draft.setOpener(seat)),
      field(
        "In setup",
        h(
          "div.buttons",
          command("Skip the rest of setup", () => draft.leaveSetup()),
        ),
      ),
    );
  }
  const ending = h(
    "div.buttons",
    command("Start them again", () => draft.restartEnding()),
    command("They are finished", () => draft.leaveTurn(1)),
  );
  const midTurn = h(
    "div.buttons",
    command("Start it again", () => draft.leaveTurn(0)),
    command("It is finished", () => draft.leaveTurn(1)),
  );
  return h(
    "section.panel",
    seating,
    choice("Round", ROUNDS, round + draft.isOver, (number) => draft.setRound(number, isInGame)),
    field("Cubes left", h("div.buttons", players.map(cubes))),
    !draft.isOver &&
      !draft.ending && [
        choice("To move", seats, draft.mover, (seat) => draft.setMover(seat)),
        choice("Their turns left", numbers(draft.mostCubes), draft.turnsLeft, (n) =>
          draft.setTurnsLeft(n),
        ),
        choice("Opened the round", seats, opener, (seat) => draft.setOpener(seat)),
      ],
    draft.ending
      ? field("Closing powers", ending)
      : draft.isInMidTurn && field("In mid-turn", midTurn),
    range(draft.scoredRounds).map((scored) => goalPoints(editor, scored)),
  );
}
