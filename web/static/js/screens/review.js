// A game's review: the graph, skill and luck, the costliest mistakes, and every decision.

import { comparison } from "../advice.js";
import { seatColour, seatMark } from "../commons.js";
import { tool } from "../dialogs.js";
import { capital, counted, fill, h, patch, percent, signed, tenths } from "../dom.js";
import { marginGraph, winGraph } from "../graph.js";
import { icon } from "../icons.js";
import { CACHE, keep, recall } from "../kept.js";
import { translated } from "../names.js";
import { segmented } from "../pickers.js";
import { MistakeReasons, plusMinus } from "../reasons.js";
import { get, outcome, url } from "../server.js";

const GRADE_SIGNS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** The places whose answers have been shown. */
const answered = (id) => recall(`answered ${id}`) ?? [];
export const markAnswered = (id, at) => keep(`answered ${id}`, [...answered(id), at]);

export const gradeBadge = (grade) =>
  h("span.grade", { class: grade }, h("i", GRADE_SIGNS[grade]), capital(grade));

/** The story and the review of the game on this screen. A review is kept until the game changes. */
export async function loadReview(screen) {
  const story = await get(url(`${screen.path}/story`, { seat: screen.seat }), screen.signal);
  screen.name(`Review of ${story.title}`, "review");
  const people = story.seats.flatMap(({ role }, index) => (role === "person" ? [index + 1] : []));
  const chosen = story.viewer ?? screen.number("of");
  const seats = chosen
    ? [chosen]
    : people.length
      ? people
      : story.seats.map((_, index) => index + 1);
  const key = `${CACHE}review-4 ${screen.id} ${story.revision} ${story.viewer} ${seats}`;
  const review = recall(key) ?? (await runReview(screen, { seat: story.viewer, seats }));
  keep(key, review);
  const link = (to, query) => url(`#/${to}/${screen.id}`, { of: screen.number("of"), ...query });
  return { story, review, link };
}

async function runReview(screen, body) {
  const bar = h("progress", { max: 1, value: 0, "aria-label": "Progress of the review" });
  const note = h("p", "Each decision is weighed using only what the player knew.");
  screen.show(h("div.curtain.panel", h("h1", "Reviewing the game"), note, bar));
  const advance = ({ progress = 1 }) => bar.setAttribute("value", progress);
  return outcome(`${screen.path}/review`, body, screen.signal, advance);
}

export const playedLine = ({ asked, text }) => [
  asked && h("p.nothing", translated(asked)),
  h("p", h("b", "Played: "), `${translated(text)}.`),
];

export function answerTo({ best, played, loss }, why = null) {
  const gain = `${percent(played.win)} to ${percent(best.win)}`;
  // Two margins that are each rounded may differ by a tenth more or less than the loss shown.
  const margin = tenths(best.margin) - tenths(loss);
  return h(
    "div.answer",
    h("p", h("b", "Better: "), `${translated(best.text)}. Win chance from ${gain}.`),
    why,
    comparison(best, { ...played, margin }, ["Best", "Played"]),
  );
}

export async function reviewScreen(screen) {
  const { story, review, link } = await loadReview(screen);
  const body = h("div.review");
  const reasons = new MistakeReasons(screen, story.viewer, draw);
  const state = { seat: review.seats[0].seat, filter: "faults" };
  const set = (key) => (value) => {
    state[key] = value;
    draw();
  };

  const isWithheld = (at) =>
    review.seats.some(({ mistakes }) => mistakes.includes(at)) && !answered(screen.id).includes(at);
  const linkTo = (at) => link(isWithheld(at) ? "retry" : "board", { at });

  const tab = ({ name }, index) => {
    const seat = index + 1;
    const isReviewed = review.seats.some((own) => own.seat === seat);
    const canBe = !story.viewer && story.seats[index].role !== "opponent";
    const onclick = () =>
      isReviewed ? set("seat")(seat) : location.assign(link("review", { of: seat }));
    const properties = {
      ...seatColour(seat),
      "aria-pressed": String(seat === state.seat),
      "data-key": `seat ${seat}`,
      onclick,
    };
    return (
      (isReviewed || canBe) && h("button.seat-tab", properties, seatMark(seat), h("span", name))
    );
  };

  const mistake = (decision) => {
    const reveal = () => draw(markAnswered(screen.id, decision.at));
    const retry = h(
      "a.button.primary",
      { href: link("retry", { at: decision.at }) },
      "Try it again",
    );
    return h(
      "article.panel.costly",
      h(
        "header",
        gradeBadge(decision.grade),
        h("span", `Round ${decision.round}`),
        lossOf(decision),
      ),
      playedLine(decision),
      !isWithheld(decision.at)
        ? answerTo(decision, reasons.about(decision))
        : h("div.buttons", retry, h("button.plain", { onclick: reveal }, "Show the answer")),
    );
  };

  function draw() {
    const totals = review.seats.find(({ seat }) => seat === state.seat);
    const decisions = review.decisions.filter(({ seat }) => seat === state.seat);
    const worst = totals.mistakes.map((at) => decisions.find((decision) => decision.at === at));
    const listed = decisions.filter(({ loss }) => loss || state.filter === "all");
    const filters = [
      ["faults", "Points lost"],
      ["all", `All ${decisions.length}`],
    ];
    const graph = (heading, plot) =>
      h("section.panel", h("header", h("h2", heading)), plot(review, story.seats, linkTo));
    patch(
      body,
      h("header", h("h1", story.title), legend(story)),
      graph("Chance to win", winGraph),
      graph("Expected margin", marginGraph),
      h("div.buttons", story.seats.map(tab)),
      summary(totals, review.gaps.length),
      h("h2", "Costliest mistakes"),
      worst.length
        ? h("div.three", worst.map(mistake))
        : h("p.nothing", "None that the search can tell from noise."),
      totals.swings.length > 0 &&
        h(
          "section.panel",
          h("header", h("h2", "Widest swings of luck")),
          h(
            "ol.decisions",
            totals.swings.map((swing) => swingLine(swing, linkTo(swing.at))),
          ),
        ),
      h(
        "section.panel",
        h(
          "header",
          h("h2", "Decisions"),
          segmented("Decisions shown", filters, state.filter, set("filter")),
        ),
        h(
          "ol.decisions",
          listed.map((decision) =>
            decisionLine(decision, isWithheld(decision.at), linkTo(decision.at)),
          ),
        ),
      ),
    );
  }

  fill(
    screen.tools,
    tool("lens", "Analyze", () => location.assign(link("board"))),
  );
  screen.show(body);
  draw();
}

function legend({ seats, totals }) {
  const entry = ({ name }, index) =>
    h("span", seatMark(index + 1), h("span.player", name), totals && h("b", totals[index]));
  return h("div.legend", totals && h("small", "Final scores"), seats.map(entry));
}

function summary({ loss, luck, grades, ungraded }, gaps) {
  const figure = (heading, value, text) =>
    h("section.panel.figure", h("h3", heading), h("b", value), h("p", text));
  const count = ([grade, number]) => h("li", gradeBadge(grade), h("b", number));
  const left = [
    ungraded > 0 && `${counted(ungraded, "decision")} with unknown cards`,
    gaps > 0 && counted(gaps, "correction"),
  ];
  const note =
    left.some(Boolean) && h("p.nothing", `Not graded: ${left.filter(Boolean).join(" and ")}.`);
  return h(
    "div.three",
    figure("Skill", signed(-loss), "Points that decisions gave away, against the best ones."),
    figure(
      "Luck",
      signed(luck),
      "Points that the deal, draws and dice were worth, against their average.",
    ),
    h("section.panel.figure", h("ul.grades", Object.entries(grades).map(count)), note),
  );
}

const lossOf = ({ loss, error }) =>
  h("b.lost", loss > 0 && [signed(-loss), h("small", ` ${plusMinus(error)}`)]);

function decisionLine({ round, grade, loss, error, asked, text, best }, isWithheld, href) {
  const better =
    best &&
    h(
      "small",
      isWithheld ? "Try it again to see what was better." : `Better: ${translated(best.text)}`,
    );
  const words = h("span.text", asked && h("small", translated(asked)), translated(text), better);
  return h(
    "li",
    h(
      "a",
      { href },
      h("span.round", `R${round}`),
      gradeBadge(grade),
      words,
      lossOf({ loss, error }),
    ),
  );
}

function swingLine({ round, points, text }, href) {
  const badge = h("span.grade", icon("die"), points > 0 ? "Lucky" : "Unlucky");
  return h(
    "li",
    h(
      "a",
      { href },
      h("span.round", `R${round}`),
      badge,
      h("span.text", translated(text)),
      h("b", signed(points)),
    ),
  );
}
