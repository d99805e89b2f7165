import assert from "node:assert/strict";
import type { Control } from "../../core/base/puzzle.ts";
import { Random } from "../../core/base/random.ts";
import { advise } from "../../core/lines/advisor/advise.ts";
import type { Move } from "../../core/lines/advisor/moves.ts";
import type { LinesView } from "../../core/lines/view.ts";
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import type { Site } from "../../core/play/site.ts";
import { clickOn } from "../../core/puzzles.ts";
import { randomPlay } from "../bench/lines/random_play.ts";
import { viewAfter } from "./autoplay.ts";
import type { Page } from "./page.ts";
import { fields, newPlayer } from "./stored.ts";
import type { Visitor } from "./visitor.ts";

/** It can be won, but not after this pair. */
export const TRAP = { form: { game: "link", board: "3211/1453/4233/2512" }, pair: [7, 11] };

export type LinesPlayer = (view: LinesView) => Move;

export const byHints: LinesPlayer = ({ board, next, landing }) => advise(board, next, landing)!;

export function atRandom(seed: string): LinesPlayer {
  const choose = randomPlay(Random.fromSeed(seed));
  return ({ board }) => choose(board)!;
}

/** Creates and starts a game without HTTP. */
export async function begin(site: Site, form: Record<string, string>) {
  const id = await createGame(site, newPlayer(), fields(form));
  const { replay } = (await play(site, id, [{ type: "start" }])).game;
  return {
    id,
    replay,
    path: `/r/${replay}/review`,
    view: () => viewAfter(site, id),
    press: (type: Control) => viewAfter(site, id, [{ type }]),
    async click(...cells: readonly number[]) {
      const view = await viewAfter(site, id);
      return viewAfter(site, id, cells.map((cell) => clickOn(view, cell)));
    },
  };
}

/** A game of Lines, played until it is lost or resigned after this many turns. */
export async function playLines(
  site: Site,
  form: Record<string, string>,
  player: LinesPlayer,
  turns: number,
) {
  const game = await begin(site, { game: "lines", ...form });
  let view = await game.view() as LinesView;
  while (view.status === "playing" && view.turns < turns) {
    const { from, to } = player(view);
    view = await viewAfter(site, game.id, [clickOn(view, from), clickOn(view, to)]) as LinesView;
  }
  await game.press("resign");
  return { ...game, turns: view.turns };
}

export const stateOf = (page: Page) => page.find("#review")?.getAttribute("data-state");

export const accuracyOf = (page: Page) => Number(page.find("#review").getAttribute("data-accuracy") ?? NaN);

export const momentsOf = (page: Page) =>
  page.all("[data-moment]").map((moment) => [
    moment.getAttribute("data-verdict"),
    Number(moment.getAttribute("data-moment")),
  ]);

/** Asks until it is done. */
export async function finishedReview(visitor: Visitor, path: string) {
  for (let polls = 0; polls < 20; polls++) {
    const page = await visitor.get(path);
    assert.equal(page.code, 200);
    if (stateOf(page) === "done") return page;
  }
  assert.fail("The review never ends");
}
