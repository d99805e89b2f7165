import type { Item } from "../../core/base/combat.ts";
import { Random } from "../../core/base/random.ts";
import { openingBattlefield, playComputers } from "../../core/match/battle/computers.ts";
import { playComputer } from "../../core/match/computer.ts";
import { ranking } from "../../core/match/match.ts";
import { LEVEL_STEP } from "../../core/match/paces.ts";
import type { LinkState } from "../../core/link/state.ts";
import { rulesOf } from "../../core/puzzles.ts";
import { matchOf, race } from "./matches.ts";
import { removeAPair } from "./moves.ts";
import type { Page } from "./page.ts";
import { storedGame } from "./stored.ts";
import type { Game } from "./visitor.ts";

export const BATTLE = { game: "link", kind: "battle" };

export const itemsOf = (page: Page) => page.data("items")!.split(" ").filter(Boolean) as Item[];
export const tilesOn = (page: Page) => page.board.cells.filter(Boolean).length;
export const use = (game: Game, item: Item, target?: number) =>
  game.send({ do: "use", item, ...target && { target } });

export async function removePairs(game: Game, pairs: number) {
  while (pairs-- > 0) await removeAPair(game);
  return game.page;
}

/** Puts these items into a stored game's hand, since the order in which they are earned is a secret of the deal. */
export async function give(kv: Deno.Kv, game: Game, ...items: Item[]) {
  const stored = await storedGame(kv, game.id), state = stored.state as LinkState;
  const changed = { state: { ...state, battle: { ...state.battle!, items } }, dirty: null };
  await kv.set(["game", game.id], { ...stored, ...changed, revision: stored.revision + 1 });
  return await game.reload();
}

export async function battleIn(kv: Deno.Kv, game: Game) {
  return ((await storedGame(kv, game.id)).state as LinkState).battle!;
}

/** A match of computers only, with these levels, which need not be whole. */
export function computersMatch(levels: number[], seed: string, fields: Record<string, string> = BATTLE) {
  const participants = levels.map((pace, i) => ({ kind: "computer", seat: i + 1, pace, number: 1 } as const));
  const match = matchOf(participants, race(fields), seed);
  return { match, opening: rulesOf(match.setup).open(Random.fromSeed(seed)) };
}

/** It clears 8 × 12 in about 95 s. */
const USUAL_LEVEL = 10;

/** How often the first of these racers wins, if they take `slower` more time for each pair than the others. */
export function winRate(slower: number, racers: number, withItems: boolean, matches: number) {
  const levels = Array(racers).fill(USUAL_LEVEL).with(
    0,
    USUAL_LEVEL - Math.log(1 + slower) / Math.log(LEVEL_STEP),
  );
  let wins = 0;
  for (let n = 0; n < matches; n++) {
    const { match, opening } = computersMatch(levels, `match ${n}`, withItems ? BATTLE : { game: "link" });
    const progress = withItems
      ? playComputers(match, openingBattlefield(match, opening, []), Infinity).reports
      : levels.map((pace, index) => [...playComputer(match, index, pace, opening)].at(-1)!.progress);
    wins += Number(ranking(progress)[0] === 0);
  }
  return wins / matches;
}
