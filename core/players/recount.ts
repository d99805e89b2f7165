import type { BackfillStep, Site } from "../play/context.ts";
import { readableGames } from "../play/records.ts";
import { measureOf, modeId, modeOf, PRESET_SETUPS, PUZZLES, type Setup, variantOf } from "../puzzles.ts";
import { GAMES, UNFINISHED } from "../store/games.ts";
import type { Summary } from "../store/history.ts";
import { findPlayer, passOverDamagedPlayer, type Player, PLAYERS, savePlayer } from "../store/players.ts";
import { historyOf, summaryOf } from "./history.ts";
import { idsOf } from "./identity.ts";
import {
  addTotals,
  type Figures,
  NO_TOTALS,
  setupOfSummary,
  uniteBests,
  withBest,
  withResult,
} from "./totals.ts";

/**
 * Works out each player's bests and totals again from their history. Format 2 let practice set a best, let a custom
 * game set its mode's best, and gave a daily puzzle the same best as the mode that it is a game of.
 */
export const recountPlayers: BackfillStep = {
  name: "recount",
  table: PLAYERS,
  async visit(site, rows) {
    for (const { key } of rows) {
      // A former id is visited too: it may have been merged into a player whom this pass has already left behind.
      await recountPlayer(site, String(key[0]));
    }
  },
};

/** Does nothing unless `id` is a player's current or former id. */
export async function recountPlayer(site: Site, id: string): Promise<void> {
  const ids = await idsOf(site, id);
  if (!ids.includes(id)) return;
  await recount(site, id, await runsUnderWay(site, ids)).catch(passOverDamagedPlayer);
}

/** A game that ends meanwhile writes the player's record. That fails this commit's check, and it starts again. */
function recount({ store }: Site, id: string, runs: readonly Summary[]): Promise<void> {
  return store.transact(recountPlayers.name, async (tx) => {
    const found = await findPlayer(tx, id);
    if (!found || !await tx.get(PLAYERS, [found.id])) return;
    const count = new Recount(found.player);
    for await (const summary of historyOf(store, [found.id, ...found.player.former])) {
      count.addResult(summary);
    }
    for (const run of runs) count.addRun(run);
    savePlayer(tx, found, { ...count.figures(), recounted: true });
  });
}

/** The unfinished games that have a score which counts: runs with a cleared level. */
async function runsUnderWay(site: Site, ids: readonly string[]): Promise<Summary[]> {
  const runs: Summary[] = [];
  for (const id of ids) {
    for await (const page of site.store.pages(UNFINISHED, { prefix: [id] })) {
      const rows = await site.store.getMany(GAMES, page.map(({ key }) => [key[2]]));
      runs.push(...(await readableGames(site, rows)).map(summaryOf).filter(({ counted }) => counted));
    }
  }
  return runs;
}

/**
 * A stored best may come from a game that has left no trace: a swept game of format 1, or a discarded run. So it is
 * kept unless a known game has exactly that score. Then that game decides whether it counts, and for which variant.
 */
class Recount {
  readonly #stored: Player["bests"];
  readonly #unexplained: Map<string, number>;
  #figures: Figures = { bests: {}, totals: {} };

  constructor({ bests }: Player) {
    this.#stored = bests;
    // A typed position is always practice.
    this.#unexplained = new Map(Object.entries(bests).filter(([variant]) => !variant.endsWith("-typed")));
  }

  addResult(stored: Summary): void {
    const summary = stored.counted === undefined ? this.#completed(stored) : stored;
    this.#figures = withResult(this.#figures, summary);
    this.#explain(summary);
  }

  addRun(summary: Summary): void {
    this.#figures = withBest(this.#figures, summary);
    this.#explain(summary);
  }

  figures(): Figures {
    let { bests, totals } = this.#figures;
    bests = uniteBests(bests, Object.fromEntries(this.#unexplained));
    for (const setup of PRESET_SETUPS.filter((setup) => measureOf(setup) === "score")) {
      const best = bests[variantOf(setup)];
      if (best) totals = addTotals(totals, { [modeId(setup)]: { ...NO_TOTALS, best } });
    }
    return { bests, totals };
  }

  #explain(summary: Summary): void {
    const setup = setupOfSummary(summary);
    for (const variant of setup ? storedVariantsOf(setup) : []) {
      if (this.#unexplained.get(variant) === summary.counted) this.#unexplained.delete(variant);
    }
  }

  /** Infers what a summary of format 2 lacks, when its game is gone. */
  #completed(summary: Summary): Summary {
    const { puzzle, score, won, practice } = summary, setup = setupOfSummary(summary);
    if (!setup) return { ...summary, practice: true, midway: practice };
    const { dailyOf, isLocked, isPractice } = modeOf(setup);
    // A win above the stored best cannot have counted at the time, as after an aid in Shisen-Sho.
    const best = Math.max(...storedVariantsOf(setup).map((variant) => this.#stored[variant] ?? 0));
    return {
      ...summary,
      counted: (won || !PUZZLES[puzzle].canBeWon) && score <= best ? score : 0,
      practice: practice || isPractice?.(setup.params),
      // Format 2 had only three kinds of practice: a past day, a stage, and a start in the middle of a replay.
      midway: practice && !dailyOf && !isLocked,
    };
  }
}

/** The variants under which a game's best may be stored: its own, and in format 2 that of a daily puzzle's mode. */
function storedVariantsOf(setup: Setup): string[] {
  return [setup, { ...setup, mode: modeOf(setup).dailyOf ?? setup.mode }].map(variantOf);
}
