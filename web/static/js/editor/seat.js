// The editor's controls for one seat: its mat, food and cards.
// `editor.edit(change)` makes a handler that applies a change to the draft and redraws.

import { birdCard, bonusCard, UNKNOWN } from "../cards.js";
import { iconButton } from "../dialogs.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { perchesOf, rowHeading, slotsCovered } from "../mat.js";
import { cardName } from "../names.js";
import { counter, dropDown, field } from "../pickers.js";
import { HABITATS, rules } from "../rules.js";
import { facts } from "../server.js";
import { typeAhead } from "../type-ahead.js";

const setter = ({ edit }, owner, key) =>
  edit((value) => {
    owner[key] = value;
  });

function removable({ draft, edit }, name, card) {
  const remove = edit(() => draft.remove(name));
  return h(
    "div.removable",
    { "data-key": `held ${name}` },
    card,
    iconButton("close", `Remove ${name}`, remove),
  );
}

/** A box that adds one of `names` to a seat's pile, or with no seat to a shared one. */
export function adder(editor, label, names, key, seat, misfit) {
  const { position } = editor.draft;
  const present = (seat ? position.players[seat - 1] : position)[key].map((own) => own.bird ?? own);
  const absent = names.filter((name) => !present.includes(name));
  const excuse = (name) => `${name} ${present.includes(name) ? "is here already" : misfit}.`;
  return typeAhead(label, absent, (name) => editor.place(name, key, seat), { excuse });
}

export function unseenCounter({ draft, edit }, label, owner, key, most) {
  const count = (owner[key] ?? []).filter((name) => name === UNKNOWN).length;
  return counter(
    label,
    "Unseen",
    count,
    edit((n) => draft.setUnseen(owner, key, n)),
    most,
  );
}

function pinkSwitch({ edit }, player, bird) {
  const spent = player.spent ?? [];
  const isSpent = spent.includes(bird);
  const onclick = edit(() => {
    player.spent = isSpent ? spent.filter((own) => own !== bird) : [...spent, bird];
  });
  const label = `${bird} has been used since this seat's last turn`;
  const state = { "aria-pressed": String(isSpent), "aria-label": label, title: label };
  return h("button.toggle.used", { ...state, onclick }, "Used");
}

function sidewaysSwitch({ edit }, perch, row) {
  const label = `${perch.bird} lies sideways`;
  const properties = {
    "aria-pressed": String(Boolean(perch.sideways)),
    "aria-label": label,
    title: label,
    disabled: !perch.sideways && slotsCovered(row) === facts.row_slots,
    onclick: edit(() => {
      perch.sideways = !perch.sideways;
    }),
  };
  return h("button.toggle.used", properties, "Sideways");
}

function cacheOpener(editor, { bird, cached }) {
  const isOpen = editor.caching === bird;
  const properties = {
    "aria-expanded": String(isOpen),
    "aria-label": `Food cached on ${bird}`,
    title: "Cached food, by kind",
    onclick: () => editor.showCache(isOpen ? null : bird),
  };
  return h("button.cache-opener", properties, h("span", icon("cached"), h("b", cached)), "Set");
}

/** A counter for each food, and one for any whose kind was never said. */
function cacheStrip({ edit }, perch) {
  const { bird, cached, cached_food: byFood = {} } = perch;
  const unsaid = Object.values(byFood).reduce((rest, count) => rest - count, cached);
  const own = (food) => {
    const set = edit((count) => {
      perch.cached += count - (byFood[food] ?? 0);
      perch.cached_food = { ...byFood, [food]: count };
    });
    return counter(`${food} cached on ${bird}`, icon(food), byFood[food] ?? 0, set);
  };
  const setUnsaid = edit((count) => {
    perch.cached += count - unsaid;
  });
  return h(
    "div.buttons.cache-strip",
    h("b", `Cached on ${cardName(bird)}`),
    rules.foods.map(own),
    unsaid > 0 && counter(`other food cached on ${bird}`, icon("cached"), unsaid, setUnsaid),
  );
}

/** Counters for a table such as `spent_nectar`, whose keys are habitats or actions. */
function byPlace(editor, counts, labelOf, most) {
  const own = ([place, count]) =>
    counter(
      labelOf(place),
      icon(place === "play" ? "bird" : place),
      count,
      setter(editor, counts, place),
      most,
    );
  return h("div.buttons", Object.entries(counts).map(own));
}

/** The bonus card that a bird has copied from a neighbour at the game's end. */
function copiedBonus({ edit }, perch) {
  const set = edit((card) => {
    perch.copied_bonus = card;
  });
  const choices = [
    [undefined, "Nothing yet"],
    ...rules.bonus.map((card) => [card, cardName(card)]),
  ];
  const label = `${cardName(perch.bird)} copies`;
  return field(label, dropDown(label, choices, perch.copied_bonus, set));
}

export function editableMat(editor, seat) {
  const player = editor.draft.position.players[seat - 1];
  const perched = (perch, column, row) => {
    const { bird } = perch;
    const count = (key, picture, noun, most) =>
      counter(`${noun} on ${bird}`, icon(picture), perch[key], setter(editor, perch, key), most);
    const moveLeft = editor.edit(() => row.splice(column - 1, 2, perch, row[column - 1]));
    return h(
      "div.perch",
      { "data-key": `perch ${bird}`, class: perch.sideways ? "sideways" : "" },
      removable(editor, bird, birdCard(bird, {}, perch)),
      column > 0 && iconButton("back", `Move ${bird} left`, moveLeft, { class: "shift" }),
      facts.birds[bird].colour === "pink" && pinkSwitch(editor, player, bird),
      !rules.is_base && facts.birds[bird].may_lie_sideways && sidewaysSwitch(editor, perch, row),
      count("eggs", "egg", "eggs", facts.birds[bird].egg_limit + rules.eggs_over_limit),
      rules.is_base ? count("cached", "cached", "cached food") : cacheOpener(editor, perch),
      count("tucked", "tucked", "tucked cards"),
    );
  };
  const row = (habitat) => {
    const perches = player[habitat];
    const dwellers = rules.birds.filter((name) => facts.birds[name].habitats.includes(habitat));
    const misfit = `cannot live in the ${habitat}`;
    const box = adder(editor, `Add to the ${habitat}`, dwellers, habitat, seat, misfit);
    return h(
      "div.row",
      { class: habitat, role: "group", "aria-label": habitat },
      rowHeading(habitat, perches),
      perches.map(perched),
      slotsCovered(perches) < facts.row_slots && h("div.slot.adding", box),
      perches.filter(({ bird }) => bird === editor.caching).map((own) => cacheStrip(editor, own)),
    );
  };
  return h("section.mat", HABITATS.map(row));
}

export function editableHolding(editor, seat) {
  const player = editor.draft.position.players[seat - 1];
  const food = (name) =>
    counter(name, icon(name), player.food[name], setter(editor, player.food, name));
  const cards = (key, noun, names, card) => {
    const known = player[key].filter((name) => name !== UNKNOWN);
    return h(
      "div.stack",
      h(
        "div.buttons",
        adder(editor, `Add a ${noun}`, names, key, seat, `is not a ${noun}`),
        unseenCounter(editor, `unseen ${noun}s`, player, key, names.length),
      ),
      known.length > 0 &&
        h(
          "div.dealt",
          known.map((name) => removable(editor, name, card(name))),
        ),
    );
  };
  return h(
    "section.panel",
    field("Food", h("div.buttons", rules.foods.map(food))),
    player.spent_nectar &&
      field(
        "Spent nectar",
        byPlace(editor, player.spent_nectar, (row) => `nectar spent in the ${row}`),
      ),
    player.actions &&
      field(
        "Cubes placed",
        byPlace(editor, player.actions, (action) => `cubes on ${action}`, editor.draft.mostCubes),
      ),
    field("Hand", cards("hand", "bird", rules.birds, birdCard)),
    field("Bonus cards", cards("bonus", "bonus card", rules.bonus, bonusCard)),
    editor.draft.scoredRounds === facts.rounds &&
      perchesOf(player)
        .filter(({ bird }) => facts.birds[bird].copies_bonus)
        .map((perch) => copiedBonus(editor, perch)),
  );
}
