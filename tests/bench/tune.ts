// Learns the Lines advisor's weights from nothing, by self-play, and writes them to its weights file.
// Each round plays with the weights so far, then fits new ones to how the positions turned out.
// The same flags give the same weights.

import { Random } from "../../core/base/random.ts";
import { type FeatureWeights, Model, type Weights } from "../../core/lines/advisor/model.ts";
import { readFlags } from "./lines/flags.ts";
import { Learner } from "./lines/learner.ts";
import { Practice } from "./lines/practice.ts";

const flags = readFlags({ rounds: 26, seed: "tune", out: "core/lines/advisor/weights.ts" });

/** Early rounds are short, because any game improves on knowing nothing. Later ones average out luck. */
const FIRST_ROUND = 1500;
const GROWTH = 1.2;

function asModule({ full, quick }: Weights): string {
  const rows = (weights: FeatureWeights): string =>
    Object.entries(weights).map(([name, pair]) => `    "${name}": [${pair.join(", ")}],\n`).join("");
  return `// Written by \`deno task tune\`. Each feature has a weight for a roomy board and one for a crowded board.

import type { Weights } from "./model.ts";

/** What self-play has taught the advisor. Many features overlap, so read a weight beside its neighbours. */
export const WEIGHTS: Weights = {
  full: {\n${rows(full)}  },
  quick: {\n${rows(quick)}  },
};
`;
}

const random = Random.fromSeed(flags.seed);
const practices = [new Practice(9, 2, random), new Practice(10, 14, random)];
const learner = new Learner();
let weights: Weights = { full: {}, quick: {} };

for (let round = 0; round < flags.rounds; round++) {
  const model = new Model(weights);
  let positions = 0;
  let gamesLost = 0;
  while (positions < FIRST_ROUND * GROWTH ** round) {
    for (const practice of practices) {
      const stint = practice.playStint(model);
      learner.study(stint);
      positions += stint.steps.length;
      if (stint.lost) gamesLost++;
    }
  }
  weights = learner.endRound();
  Deno.writeTextFileSync(flags.out, asModule(weights));
  console.log(`round ${round + 1} of ${flags.rounds}: ${positions} positions, ${gamesLost} games lost`);
}
