// Bird cards and bonus cards.

import { birdPicture } from "./art.js";
import { openDialog } from "./dialogs.js";
import { capital, counted, h, lazily, range, unseen } from "./dom.js";
import { amount, icon, symbol } from "./icons.js";
import { CARD_NAME, cardName, translated } from "./names.js";
import { bonusText, rules } from "./rules.js";
import { facts } from "./server.js";
import { worthOf } from "./worth.js";

export const UNKNOWN = "?";

const FOOD_WORD = new RegExp(`\\b(${facts.foods.join("|")})(?:s|es)?\\b([.,]?)`);
const BEAKS = { left: ["left"], right: ["right"], both: ["left", "right"], neither: [] };
// With more kinds of food on a bird than this, its card shows only their total.
const MOST_CACHE_KINDS = 2;

// The server puts Unicode's isolates round a player's name.
const PLAYER_NAME = /\u2068(.*?)\u2069/;

const powerName = (bird) => `${capital(bird.colour ?? "no")} power`;
const beakText = ({ beak }) => `points ${BEAKS[beak].join(" and ") || "neither way"}`;
const lengthClass = ({ power }) =>
  power.length > 125 ? "long longest" : power.length > 62 ? "long" : "";

/** A sentence in which each bird's name tells its power, and with `opens`, shows its card. */
export function withBirds(text, opens) {
  const named = (name) => {
    const bird = facts.birds[name];
    if (!bird) return cardName(name);
    const onclick = opens && (() => showBird(bird));
    return h("em.bird-name", { title: bird.power, onclick }, cardName(name));
  };
  const words = (part) => part.split(CARD_NAME).map((own, n) => (n % 2 ? named(own) : own));
  return text.split(PLAYER_NAME).map((part, n) => (n % 2 ? h("bdi", part) : words(part)));
}

/** A sentence with an icon in place of each food. A line may break after any picture, unless told. */
function withSymbols(text) {
  const [before, food, mark] = text.split(FOOD_WORD, 3);
  if (!food) return text;
  const rest = text.replace(FOOD_WORD, "").slice(before.length);
  return [before, h("span.unbroken", symbol(food), mark), withSymbols(rest)];
}

const ruler = document.createElement("canvas").getContext("2d");
const RULER_PIXELS = 100;
ruler.font = `700 ${RULER_PIXELS}px ${getComputedStyle(document.body).getPropertyValue("--serif")}`;
const widths = new Map();

/** A name's width in ems, on one line and on two, from which its card chooses a size that fits. */
function widthsOf(name) {
  if (!widths.has(name)) {
    const width = (parts) => ruler.measureText(parts.join("").trim()).width / RULER_PIXELS;
    const parts = name.split(/(?<=[ -])/);
    const halves = parts.map((_, n) => Math.max(width(parts.slice(0, n)), width(parts.slice(n))));
    widths.set(name, {
      "--one-line": halves[0].toFixed(2),
      "--two-lines": Math.min(...halves).toFixed(2),
    });
  }
  return widths.get(name);
}

function cost(bird) {
  const foods = bird.cost.map((food) => icon(food));
  const shown = bird.pays_any_one ? foods.flatMap((food) => ["/", food]).slice(1) : foods;
  const words = `Costs: ${bird.cost_text}.`;
  return h("span.cost", { title: words }, shown.length ? shown : "free", unseen(words));
}

function nest(bird, eggs) {
  const words = `${capital(bird.nest)} nest, ${eggs} of ${counted(bird.egg_limit, "egg")}.`;
  const cups = range(bird.egg_limit).map((n) => h("i.cup", { class: n < eggs ? "full" : "" }));
  if (bird.nest === "none") return h("span.nest", "no nest");
  return h("span.nest", { title: words }, icon(bird.nest), cups, unseen(words));
}

/** What is cached on a bird, by kind as far as that is known. */
function cachedFoods({ cached, cached_food: byFood = {} }) {
  const kinds = Object.entries(byFood).filter(([, count]) => count > 0);
  const rest = cached - kinds.reduce((sum, [, count]) => sum + count, 0);
  return rest > 0 ? [...kinds, ["food", rest]] : kinds;
}

function cache(perch) {
  const kinds = cachedFoods(perch);
  if (kinds.length > MOST_CACHE_KINDS || kinds.some(([food]) => food === "food"))
    return amount("cached", perch.cached, "cached food");
  return kinds.map(([food, count]) => amount(food, count, `cached ${food}`));
}

/** A bird that has been played is no longer to be got, so it has no figure. */
const worthOfBird = (name, perch) => (perch ? null : worthOf(name));

function face(bird, perch) {
  const worth = worthOfBird(bird.name, perch);
  return h(
    "span.face",
    birdPicture(bird.name),
    h("span.points", { title: counted(bird.points, "point") }, bird.points, unseen(" points.")),
    h("span.fit", symbol("bonus", "Counts for a bonus card held.")),
    h(
      "span.needs",
      h(
        "span.habitats",
        bird.habitats.map((habitat) => symbol(habitat)),
      ),
      cost(bird),
    ),
    nest(bird, perch?.eggs ?? 0),
    bird.wingspan
      ? h("span.wingspan", `${bird.wingspan} cm`)
      : h("span.wingspan", { title: "Flightless: its wingspan is whatever suits" }, "✱ cm"),
    h("span.beak", { title: `Its beak ${beakText(bird)}` }, BEAKS[bird.beak].map(icon)),
    worth && h("span.worth", { title: worth.words }, unseen("Worth "), worth.value),
    h(
      "span.stores",
      perch?.cached > 0 && cache(perch),
      perch?.tucked > 0 && amount("tucked", perch.tucked, "tucked cards"),
      perch?.sideways && unseen("Lies sideways, over two slots."),
    ),
  );
}

function parts(bird, perch, inWords = false) {
  const power = inWords ? bird.power : withSymbols(bird.power);
  return [
    h("span.name", widthsOf(cardName(bird.name)), cardName(bird.name)),
    face(bird, perch),
    h(
      "span.power",
      { class: `${bird.colour ?? "none"} ${lengthClass(bird)}` },
      h("span", bird.colour && unseen(`${powerName(bird)}: `), power),
    ),
  ];
}

/** A card that shows itself enlarged when clicked, unless `properties` give the click a job. */
export function birdCard(name, properties = {}, perch = null) {
  if (name === UNKNOWN) return h("div.card.back", icon("feather"), unseen("An unseen bird"));
  const bird = facts.birds[name];
  const enlarge = (event) => {
    event.preventDefault();
    showBird(bird, perch);
  };
  const defaults = { onclick: enlarge, title: bird.power, "data-key": name };
  const card = h("button.card", {
    ...defaults,
    ...properties,
    oncontextmenu: enlarge,
    "data-card": name,
    "data-beak": bird.beak,
  });
  card.classList.toggle("sideways", Boolean(perch?.sideways));
  card.classList.add(`from-${bird.habitats.length > 1 ? "anywhere" : bird.habitats[0]}`);
  return lazily(card, [name, perch, worthOfBird(name, perch)], () => parts(bird, perch));
}

export function showBird(bird, perch = null) {
  const entry = (term, text) => text && [h("dt", term), h("dd", text)];
  const otherNames = [bird.name, facts.scientific[bird.name]];
  const cached = perch && cachedFoods(perch).map(([food, count]) => `${count} × ${food}`);
  const cards = bird.bonus.filter((card) => rules.cards.has(card));
  openDialog(
    cardName(bird.name),
    h(
      "div.close-up",
      h("div.card.from-anywhere", { "data-beak": bird.beak }, parts(bird, perch, true)),
      h(
        "dl",
        entry(
          "Also called",
          otherNames.filter((own) => own && own !== cardName(bird.name)).join(", "),
        ),
        entry("Lives in", bird.habitats.join(", ")),
        entry("Costs", bird.cost_text),
        entry("Nest", `${bird.nest}, for ${counted(bird.egg_limit, "egg")}`),
        entry("Wingspan", !bird.wingspan && "flightless, so it counts as whatever suits"),
        entry("Beak", rules.goals.some(isBeakGoal) && beakText(bird)),
        entry(powerName(bird), bird.power),
        entry("Cached", perch?.cached_food && cached.join(", ")),
        entry("Copies", cardName(perch?.copied_bonus)),
        entry("Counts for", cards.map(cardName).join(", ")),
        entry("Worth", worthOfBird(bird.name, perch)?.words),
      ),
    ),
  );
}

export const isBeakGoal = (goal) => goal.startsWith("beaks-");

export const countsFor = (bird, cards) =>
  cards.some((card) => facts.birds[bird].bonus.includes(card));

/** `notes` are lines at the card's foot. */
export function bonusCard(name, properties = {}, ...notes) {
  const worth = worthOf(name);
  return h(
    properties.onclick ? "button.bonus" : "div.bonus",
    { "data-key": name, ...properties, "data-card": name },
    h("span.name", cardName(name)),
    h("span.terms", bonusText(name)),
    notes.filter(Boolean).map((note) => h("span.note", translated(note))),
    worth && h("span.note.worth", { title: worth.words }, `Worth ${worth.text}`),
  );
}

/** A line that names those of `birds` that count for a bonus card, if any do. */
export function fitting(card, birds, heading) {
  const fit = birds.filter((bird) => bird !== UNKNOWN && countsFor(bird, [card]));
  return fit.length > 0 && `${heading} ${fit.join(", ")}`;
}
