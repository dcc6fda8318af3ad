// One mistake of a review, to be tried again before its answer shows.

import { comparison } from "../advice.js";
import { fill, h, signed } from "../dom.js";
import { listenForKeys, tableKeys } from "../keys.js";
import { Latest, Refusal, post, stream } from "../server.js";
import { Table } from "../table.js";
import { answerTo, gradeBadge, loadReview, markAnswered } from "./review.js";

const COMPARE_SECONDS = 1.5;

// An opening is answered with printed names, and the review holds tokens.
const asSet = (moves) => moves.map((move) => move.toLowerCase().replace(/[^a-z:]/g, "")).sort().join();

export async function retryScreen(screen) {
  const { story, review, link } = await loadReview(screen);
  const at = screen.number("at");
  const decision = review.decisions.find((own) => own.at === at && own.loss);
  if (!decision) throw new Refusal("The review has no mistake here.", 404);
  const place = { seat: story.viewer, at };
  const scene = await post(`/games/${screen.id}/board`, { ...place, as_mover: true }, screen.signal);
  const isOpening = scene.question.kind === "opening";
  const weighing = new Latest(screen.signal);
  const verdict = h("div.scroll", { "aria-live": "polite" });
  const heading = h("header", h("h3", "Find a better move"), gradeBadge(decision.grade));
  const table = new Table(attempt, h("section.panel.retry", heading, verdict));
  const played = () => h("p", h("b", "Played: "), `${decision.text}, for ${signed(-decision.loss)} points.`);
  const back = () => h("a.button", { href: link("review") }, "Back to the review");

  function ask() {
    weighing.stop();
    table.show(scene);
    fill(verdict, played());
    fill(table.tools, h("button.plain", { onclick: () => reveal("Here is the answer.") }, "Show the answer"));
  }

  function reveal(words) {
    weighing.stop();
    markAnswered(screen.id, at);
    table.show(scene, { status: [words, [back(), h("a.button", { href: link("board", { at }) }, "Analyze")]] });
    fill(verdict, played(), answerTo(decision));
    fill(table.tools);
  }

  async function attempt(moves) {
    const isSame = (line) => asSet(moves) === asSet(isOpening ? line.moves : [line.move]);
    const miss = (words) => table.show(scene, { status: [words, h("button.primary", { onclick: ask }, "Try again")] });
    if (isSame(decision.best)) return reveal("Yes, that is the best move.");
    if (isSame(decision.played)) return miss("That is the move that was played.");
    if (isOpening) return miss("That is not the keep that the review found best.");
    table.show(scene, { status: [h("span.thinking", "Weighing it")] });
    const body = { ...place, seconds: COMPARE_SECONDS, moves: [moves[0], decision.best.move] };
    for await (const { lines, done } of stream(`/games/${screen.id}/advice`, body, weighing.start())) {
      if (!done) continue;
      const [own, best] = body.moves.map((move) => lines.find((line) => line.move === move));
      const gap = best.margin - own.margin;
      if (gap < review.least_fault) return reveal("That is about as good as the best move.");
      miss(`That is ${gap.toFixed(1)} points behind the best move.`);
      fill(verdict, played(), h("p", h("b", "Your try: "), `${own.text}.`), comparison(best, own, ["Best", "Try"]));
    }
  }

  listenForKeys(screen.signal, tableKeys(table));
  screen.show(table.element);
  ask();
}
