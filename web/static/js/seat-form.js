// Who sits where: the lines of the new game's form, and the dialog that changes them later.

import { seatMark } from "./commons.js";
import { openDialog } from "./dialogs.js";
import { h, range } from "./dom.js";
import { act } from "./input.js";
import { dropDown, field } from "./pickers.js";
import { facts, post } from "./server.js";

const LEVEL_NOTES = { 1: ", a beginner", [facts.levels]: ", full strength" };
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

/** Each of `seats` has a `name` and a `sitter`, which are changed in place. */
export function seatLines(mode, seats, placeholderOf, changed = () => {}) {
  const line = (seat, index) => {
    const set = (key) => (value) => {
      seat[key] = value;
      changed();
    };
    const name = h("input", {
      value: seat.name,
      maxlength: 40,
      placeholder: placeholderOf(index),
      "aria-label": `Name of seat ${index + 1}`,
      oninput: ({ target }) => set("name")(target.value),
    });
    const label = `Who sits in seat ${index + 1}`;
    const sitter = mode in SITTERS && dropDown(label, SITTERS[mode], seat.sitter, set("sitter"));
    return h("div.seat-line", seatMark(index + 1), name, sitter);
  };
  return field("Seats", h("div.seat-lines", seats.map(line)));
}

/** A seat as the server takes it. */
export const seatOf = (name, sitter) =>
  typeof sitter === "number" ? { name, role: "bot", level: sitter } : { name, role: sitter };

/** `game` is the heading of any scene. */
export function changeSeats(screen, game) {
  const seats = game.seats.map(({ name, role, level }) => ({
    name,
    sitter: role === "bot" ? level : role,
  }));
  const title = h("input", { value: game.title, maxlength: 120, "aria-label": "Title" });
  const save = async () => {
    const named = seats.map(({ name, sitter }, n) =>
      seatOf(name.trim() || game.seats[n].name, sitter),
    );
    const joined = (all) => all.map(({ name }) => name).join(" vs ");
    // A title that only lists the players follows them.
    const isUsual = title.value === joined(game.seats);
    const body = { seat: screen.seat, seats: named, title: isUsual ? joined(named) : title.value };
    await post(`${screen.path}/seats`, body, screen.signal);
    screen.reload();
  };
  const onsubmit = (event) => {
    event.preventDefault();
    return act(save);
  };
  const form = h(
    "form.new-game",
    { onsubmit },
    field("Title", title),
    seatLines(game.mode, seats, (index) => game.seats[index].name),
    h("button.primary.large", { type: "submit" }, "Save"),
  );
  openDialog("Names and seats", form);
}
