// What each bird and bonus card is worth, by round.

import { bonusCard, showBird } from "../cards.js";
import { openDialog, report } from "../dialogs.js";
import { h, patch, range } from "../dom.js";
import { keep, recall } from "../kept.js";
import { learningHeader } from "../learner.js";
import { cardName, language } from "../names.js";
import { segmented, tick } from "../pickers.js";
import { absence, CARDS, playBy, rulesetOf } from "../rules.js";
import { lastRuleset, rulesFields } from "../rules-form.js";
import { facts, get, Latest, url } from "../server.js";
import { allMatches } from "../type-ahead.js";
import { figureText, isWorthShown, loadWorth, setWorthShown } from "../worth.js";

const KEPT = "card table";
const PILES = { birds: "Birds", bonus: "Bonus cards" };
/** The headings of a card's figures, in their order. */
const COLUMNS = ["Overall", ...range(facts.rounds).map((n) => `Round ${n + 1}`)];
const BY_NAME = "name";

export async function cardTableScreen(screen) {
  screen.name("What cards are worth");
  await new CardTable(screen).load();
}

function showCard(name) {
  if (name in facts.birds) showBird(facts.birds[name]);
  else openDialog(cardName(name), h("div.close-up", bonusCard(name)));
}

class CardTable {
  #state = recall(KEPT) ?? {
    settings: lastRuleset().settings,
    pile: "birds",
    order: 0,
    isReversed: false,
    typed: "",
  };
  #worth = null;
  /** The cards whose whole name, in any language, is what has been typed. */
  #called = [];
  #form = h("section.panel");
  #controls = h("div.buttons");
  #list = h("div.stack");

  constructor(screen) {
    this.screen = screen;
    this.loading = new Latest(screen.signal);
    this.asking = new Latest(screen.signal);
    this.box = h("input", {
      type: "search",
      placeholder: "Find a card",
      "aria-label": "Find a card",
      autocomplete: "off",
      spellcheck: "false",
      maxlength: 100,
      value: this.#state.typed,
      oninput: () => this.#search(),
    });
    this.element = h(
      "div.review.learning",
      learningHeader("What cards are worth", "cards"),
      this.#form,
      h("section.panel.stack", h("div.card-finder", this.#controls, this.box), this.#list),
    );
  }

  async load(ruleset = rulesetOf(this.#state.settings)) {
    this.#worth = await loadWorth(ruleset, this.loading.start());
    playBy(ruleset.settings);
    this.#state.settings = ruleset.settings;
    this.screen.show(this.element);
    await this.#search();
  }

  async #search() {
    const [typed, signal] = [this.box.value, this.asking.start()];
    this.#called = [];
    this.#set({ typed });
    if (!typed.trim() || allMatches(CARDS, typed).length) return;
    this.#called = await get(url("/called", { name: typed }), signal);
    this.#draw();
  }

  #set(changes) {
    keep(KEPT, Object.assign(this.#state, changes));
    this.#draw();
  }

  #draw() {
    const { settings, pile, typed } = this.#state;
    const { command } = this.#worth;
    const flip = () => this.#draw(setWorthShown(!isWorthShown()));
    patch(
      this.#form,
      rulesFields(rulesetOf(settings), (ruleset) => this.load(ruleset).catch(report)),
      h(
        "div.field",
        h("span.label", "In a game"),
        h("div", tick("Show on the cards", isWorthShown(), flip)),
      ),
    );
    const setPile = (own) => this.#set({ pile: own });
    const isListing = !command && !typed.trim();
    patch(this.#controls, isListing && segmented("Cards", Object.entries(PILES), pile, setPile));
    this.box.parentElement.hidden = Boolean(command);
    patch(this.#list, command ? unmeasured(command) : this.#figures());
  }

  #figures() {
    const { text, file } = this.#worth;
    const { pile, typed } = this.#state;
    return [
      h("p.nothing", text, file && ` These figures are from ${file}.`),
      typed.trim() ? this.#found(typed) : this.#table(pile, this.#worth[pile]),
    ];
  }

  /** A search goes through both piles. */
  #found(typed) {
    const names = [...allMatches(CARDS, typed).map(({ card }) => card), ...this.#called];
    const tables = Object.keys(PILES).flatMap((pile) => {
      const cards = this.#worth[pile].filter(({ name }) => names.includes(name));
      return cards.length ? this.#table(pile, cards) : [];
    });
    if (tables.length) return tables;
    return h("p", names.length ? absence(names[0]) : "No card has such a name.");
  }

  #sorted(cards) {
    const { order, isReversed } = this.#state;
    const sign = isReversed ? -1 : 1;
    if (order === BY_NAME) {
      const { compare } = new Intl.Collator(language ?? "en");
      return cards.toSorted((a, b) => sign * compare(cardName(a.name), cardName(b.name)));
    }
    // A card with no figure is last either way.
    const key = ({ figures }) => (figures[order] ? -sign * figures[order].value : Number.MAX_VALUE);
    return cards.toSorted((a, b) => key(a) - key(b));
  }

  #table(pile, cards) {
    const { order, isReversed } = this.#state;
    const heading = (text, own) => {
      const isAscending = isReversed !== (own === BY_NAME);
      const direction = own === order && (isAscending ? "ascending" : "descending");
      const onclick = () => this.#set({ order: own, isReversed: own === order && !isReversed });
      const button = h("button.plain", { onclick, "data-key": `sort ${own}` }, text);
      return h("th", { scope: "col", "aria-sort": direction }, button);
    };
    const cell = (figure) => {
      const [value, error] = figureText(figure).split(" ");
      return h("td", h("span", value), " ", h("small", error));
    };
    const row = ({ name, rank, figures }) =>
      h(
        "tr",
        h("td.rank", rank ?? "–"),
        h("th", { scope: "row" }, h("button", { onclick: () => showCard(name) }, cardName(name))),
        figures.map(cell),
      );
    const headings = [heading(PILES[pile], BY_NAME), COLUMNS.map(heading)];
    return h(
      "table.figures.card-values",
      { "data-key": pile },
      h("thead", h("tr", h("th.rank", { scope: "col", title: "Rank overall" }, "#"), headings)),
      h("tbody", this.#sorted(cards).map(row)),
    );
  }
}

const unmeasured = (command) => [
  h("h2", "These rules have no figures yet"),
  h("p", "They come with the base game, and with all three expansions. To measure these, run:"),
  h("code", command),
  h("p.nothing", "It saves as it goes, and the same command resumes. Reload this page afterwards."),
];
