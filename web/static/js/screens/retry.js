// One mistake of a review, to be tried again before its answer shows.

import { capital, fill, h, patch } from "../dom.js";
import { listenForKeys, tableKeys } from "../keys.js";
import { translated } from "../names.js";
import { Reading } from "../reading.js";
import { MistakeReasons, plusMinus } from "../reasons.js";
import { Latest, outcome, post, Refusal } from "../server.js";
import { Table } from "../table.js";
import { answerTo, gradeBadge, loadReview, markAnswered, playedLine } from "./review.js";

const PRAISE = {
  best: "Yes, that is the best move.",
  "as-good": "That is as good as the best, as far as the search can tell.",
};

export async function retryScreen(screen) {
  const { story, review, link } = await loadReview(screen);
  const at = screen.number("at");
  const decision = review.decisions.find((own) => own.at === at && own.loss);
  if (!decision) throw new Refusal("The review has no mistake here.", 404);
  const place = { seat: story.viewer, at };
  const scene = await post(`${screen.path}/board`, { ...place, as_mover: true }, screen.signal);
  const weighing = new Latest(screen.signal);
  const reading = new Reading(screen.signal, `${screen.path}/reading`);
  const reasons = new MistakeReasons(screen, story.viewer, drawAnswer);
  const verdict = h("div.scroll", { "aria-live": "polite" });
  const heading = h("header", h("h3", "Find a better move"), gradeBadge(decision.grade));
  const table = new Table({
    play: attempt,
    explain: (card) => `${card} is not possible here.`,
    name: `retry ${screen.id} ${story.viewer}`,
    panels: h("section.panel.retry", heading, verdict),
  });
  const played = () => [
    playedLine(decision),
    h("p", `That cost ${decision.loss.toFixed(1)} ${plusMinus(decision.error)} points.`),
  ];
  const back = () => h("a.button", { href: link("review") }, "Back to the review");

  function ask() {
    weighing.stop();
    table.show(scene);
    fill(verdict, played());
    fill(
      table.tools,
      h("button.plain", { onclick: () => reveal("Here is the answer.") }, "Show the answer"),
    );
  }

  function reveal(words) {
    weighing.stop();
    markAnswered(screen.id, at);
    table.show(scene, {
      status: [words, [back(), h("a.button", { href: link("board", { at }) }, "Analyze")]],
    });
    drawAnswer();
    fill(table.tools);
  }

  function drawAnswer() {
    patch(verdict, played(), answerTo(decision, reasons.about(decision)));
  }

  async function attempt(moves) {
    const miss = (words) =>
      table.show(scene, { status: [words, h("button.primary", { onclick: ask }, "Try again")] });
    table.show(scene, { status: [h("span.thinking", "Weighing it")] });
    try {
      const body = { ...place, moves, mistake: decision.graded };
      const tried = await outcome(`${screen.path}/attempt`, body, weighing.start());
      if (tried.kind in PRAISE) return reveal(PRAISE[tried.kind]);
      if (tried.kind === "played") return miss("That is the move that was played.");
      miss(`That loses ${tried.loss.toFixed(1)} points.`);
      fill(verdict, played(), h("p", h("b", "Your try: "), `${translated(tried.text)}.`));
    } catch (error) {
      if (error.name !== "AbortError") miss(capital(error.message));
    }
  }

  listenForKeys(screen.signal, tableKeys(table));
  screen.show(table.element);
  reading.follow(place);
  fill(screen.tools, reading.tool());
  ask();
}
