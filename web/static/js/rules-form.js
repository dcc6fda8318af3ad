// The fields that choose a ruleset: a tick for each expansion, then nectar and the mat.

import { capital, h } from "./dom.js";
import { field, segmented, tick } from "./pickers.js";
import { rulesetOf, rulesetsWith } from "./rules.js";
import { facts } from "./server.js";

const KEPT_RULES = "rules";

/** The one last chosen in any form, since people own the same boxes wherever they use them. */
export const lastRuleset = () => rulesetOf(JSON.parse(localStorage.getItem(KEPT_RULES)) ?? {});

export function rememberRuleset({ settings }) {
  localStorage.setItem(KEPT_RULES, JSON.stringify(settings));
}

/** Nectar and the mat stay as they were, unless this expansion is the one that brings them. */
function toggled(ruleset, name) {
  const isWanted = (own) => ruleset.expansions.includes(own) !== (own === name);
  const expansions = facts.expansions.filter(isWanted);
  const [before, after] = [ruleset.expansions, expansions].map((own) =>
    rulesetOf({ expansions: own }),
  );
  return before.nectar === after.nectar ? rulesetOf({ ...ruleset.settings, expansions }) : after;
}

/** `choose(ruleset)` is given the next one. The base game is asked nothing but the expansions. */
export function rulesFields(ruleset, choose) {
  const siblings = rulesetsWith(ruleset.expansions);
  const expansion = (name) =>
    tick(capital(name), ruleset.expansions.includes(name), () => choose(toggled(ruleset, name)));
  const switched = siblings.find((own) => own.nectar !== ruleset.nectar && own.mat === ruleset.mat);
  const nectar = switched ?? siblings.find((own) => own.nectar !== ruleset.nectar);
  const mats = siblings
    .filter((own) => own.nectar === ruleset.nectar)
    .map(({ mat }) => [mat, capital(mat)]);
  const setMat = (mat) => choose(rulesetOf({ ...ruleset.settings, mat }));
  return [
    field("Expansions", h("div.buttons", facts.expansions.map(expansion))),
    nectar &&
      field(
        "Nectar",
        h(
          "div.buttons",
          tick("Play with nectar", ruleset.nectar, () => choose(nectar)),
          h("small", ruleset.nectar ? "On the Oceania mat." : "Birds that need it are left out."),
        ),
      ),
    !ruleset.is_base &&
      mats.length > 1 &&
      field("Mat", segmented("Mat", mats, ruleset.mat, setMat)),
  ];
}
