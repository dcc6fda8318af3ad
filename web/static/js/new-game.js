// The form that starts a game, against bots or at a real table.

import { seatMark } from "./commons.js";
import { h, range, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { chip, dropDown, field, segmented, typeAhead } from "./pickers.js";
import { facts, post } from "./server.js";

export const PLAYER_COUNTS = [2, 3, 4, 5].map((count) => [count, count]);
export const GOAL_SIDES = [
  ["green", "Green: ranked"],
  ["blue", "Blue: per item"],
];

const USUAL_LEVEL = 4;
// Finches that are not cards of the game, so that the log cannot be misread.
const BOT_NAMES = ["Linnet", "Serin", "Redpoll", "Twite", "Brambling"];
const LEVEL_NOTES = { 1: ", a beginner", [facts.levels]: ", full strength" };
const PRESET_NAMES = { "swift-start": "Swift-start birds", tournament: "Tournament bans" };
// What can sit in a seat: a role, or a bot's level.
const SITTERS = {
  play: [
    ["person", "Person"],
    ...range(facts.levels).map((n) => [n + 1, `Bot level ${n + 1}${LEVEL_NOTES[n + 1] ?? ""}`]),
  ],
  table: [
    ["person", "Cards known"],
    ["opponent", "Cards unknown"],
  ],
};

function usualName(seats, index) {
  const { sitter } = seats[index];
  const alike = seats.filter((seat) => seat.sitter === sitter);
  if (sitter === "person") return alike.length > 1 ? `Player ${index + 1}` : "You";
  if (sitter === "opponent") return alike.length > 1 ? `Rival ${index + 1}` : "Rival";
  return BOT_NAMES.at(index - 1);
}

function usualSettings(mode, position) {
  const other = mode === "play" ? USUAL_LEVEL : "opponent";
  const own = (position?.to_move ?? 1) - 1;
  const seats = range(5).map((index) => ({ name: "", sitter: index === own ? "person" : other }));
  const settings = { count: position?.players.length ?? 2, seats, side: "green", exclude: [] };
  const last = position ? null : JSON.parse(localStorage.getItem(`new-game-1-${mode}`));
  return { ...settings, first: mode === "play" ? 0 : 1, ...last };
}

/** With a `position`, the game starts there and not at setup. */
export function newGameForm(mode, position = null) {
  const settings = usualSettings(mode, position);
  const seats = () => settings.seats.slice(0, settings.count);
  const nameOf = (index) => settings.seats[index].name.trim() || usualName(seats(), index);
  const set = (target, key) => (value) => {
    target[key] = value;
    draw();
  };

  const seatLine = (seat, index) =>
    h(
      "div.seat-line",
      seatMark(index + 1),
      h("input", {
        value: seat.name,
        maxlength: 40,
        placeholder: usualName(seats(), index),
        "aria-label": `Name of seat ${index + 1}`,
        oninput: ({ target }) => (seat.name = target.value),
      }),
      dropDown(`Who sits in seat ${index + 1}`, SITTERS[mode], seat.sitter, set(seat, "sitter")),
    );

  const leftOut = () => {
    const { exclude } = settings;
    const toggle = (name) =>
      set(
        settings,
        "exclude",
      )(exclude.includes(name) ? exclude.filter((own) => own !== name) : [...exclude, name]);
    const preset = (name) => {
      const state = {
        "aria-pressed": String(exclude.includes(name)),
        title: facts.presets[name].join(", "),
      };
      return h(
        "button.toggle",
        { ...state, "data-key": name, onclick: () => toggle(name) },
        PRESET_NAMES[name] ?? name,
      );
    };
    const cards = [...Object.keys(facts.birds), ...Object.keys(facts.bonus)].filter(
      (name) => !exclude.includes(name),
    );
    return h(
      "div.buttons",
      Object.keys(facts.presets).map(preset),
      exclude
        .filter((name) => !(name in facts.presets))
        .map((name) => chip(name, () => toggle(name))),
      typeAhead("Another card", cards, toggle, { excuse: "is left out already" }),
    );
  };

  const tableSettings = () => {
    const starters = seats().map((_, index) => [index + 1, `Seat ${index + 1}`]);
    const choices = mode === "play" ? [[0, "Anyone, at random"], ...starters] : starters;
    return [
      field(
        "Goal board",
        segmented("Goal board", GOAL_SIDES, settings.side, set(settings, "side")),
      ),
      field(
        "First to move",
        dropDown("First to move", choices, settings.first, set(settings, "first")),
      ),
      field("Leave out", leftOut()),
    ];
  };

  const onsubmit = async (event) => {
    event.preventDefault();
    const { count, first, side, exclude } = settings;
    const seat = ({ sitter }, index) =>
      typeof sitter === "number"
        ? { name: nameOf(index), role: "bot", level: sitter }
        : { name: nameOf(index), role: sitter };
    const firstPlayer = first || 1 + Math.floor(Math.random() * count);
    const body = {
      mode,
      seats: seats().map(seat),
      position,
      goal_side: side,
      first_player: firstPlayer,
      exclude,
    };
    const { id } = await post("/games", body);
    if (!position) localStorage.setItem(`new-game-1-${mode}`, JSON.stringify(settings));
    location.hash = `#/game/${id}`;
  };

  const form = h("form.new-game", { onsubmit });
  function draw() {
    if (settings.first > settings.count) settings.first = 1;
    redraw(
      form,
      !position &&
        field(
          "Players",
          segmented("Players", PLAYER_COUNTS, settings.count, set(settings, "count")),
        ),
      field("Seats", h("div.seat-lines", seats().map(seatLine))),
      !position && tableSettings(),
      h(
        "button.primary.large",
        { type: "submit" },
        icon("bird"),
        mode === "play" ? "Start the game" : "Follow the game",
      ),
    );
  }
  draw();
  return form;
}
