import assert from "node:assert/strict";
import { advise } from "../../core/lines/advisor/advise.ts";
import type { Move } from "../../core/lines/advisor/moves.ts";
import { judgeTurn } from "../../core/lines/review/judge_turn.ts";
import { reach } from "../../core/lines/route.ts";
import { randomPlay } from "../bench/lines/random_play.ts";
import { Random } from "../../core/base/random.ts";
import type { Page } from "./page.ts";
import { finishedReview } from "./reviews.ts";
import type { Form, Game, Visitor } from "./visitor.ts";

export const TRAIN = { game: "lines", mode: "train" };

/** The position that a page shows, read from its markup alone. */
export function visibleOn(page: Page) {
  const next = page.data("next")!.split(" ").map(Number);
  const shown = page.all("#game [data-landing]");
  const landing = shown.length === 0 ? undefined : next.map((color) => {
    const [cell] = shown.splice(
      shown.findIndex((cell) => cell.getAttribute("data-landing") === `${color}`),
      1,
    );
    return Number(cell.getAttribute("data-cell"));
  });
  return { board: page.board, next, landing };
}

export function bestMove(page: Page): Move {
  const { board, next, landing } = visibleOn(page), { from, to } = advise(board, next, landing)!;
  return { from, to };
}

/** The first legal move whose cost, as a review judges it, passes the test. */
export function moveCosting(page: Page, fits: (cost: number) => boolean, moves = legalMoves(page)): Move {
  const visible = visibleOn(page);
  return moves.find((move) => fits(judgeTurn(visible, move).slip?.cost ?? 0)) ?? assert.fail("No such move");
}

export function legalMoves({ board }: Page): Move[] {
  return [...board.cells].flatMap((color, from) =>
    color ? [...reach(board, from).keys()].map((to) => ({ from, to })) : []
  );
}

export const badMove = (page: Page) => moveCosting(page, (cost) => cost >= 15);

export function answer(exercise: Game, verdict: "right" | "wrong") {
  const { from, to } = (verdict === "right" ? bestMove : badMove)(exercise.page);
  return exercise.click(from, to);
}

/** Takes the next position and answers it. */
export async function train(visitor: Visitor, verdict: "right" | "wrong") {
  const exercise = await visitor.create(TRAIN);
  assert.equal((await answer(exercise, verdict)).data("verdict"), verdict);
  return exercise;
}

/** Plays ten random turns and resigns. Gives the review's address, and the position before each turn. */
export async function playBadly(visitor: Visitor, form: Form = {}, seed = "trainer") {
  const game = await visitor.start({ game: "lines", seed, ...form }),
    choose = randomPlay(Random.fromSeed(seed));
  const positions: string[] = [];
  for (let turn = 0; turn < 10; turn++) {
    const { from, to } = choose(game.page.board)!;
    positions.push(game.page.position);
    await game.send(game.page.clicking(from, to));
  }
  const path: string = (await game.press("resign")).find('a[href$="/review"]').getAttribute("href");
  return { path, replay: path.split("/")[2], positions };
}

/** As `playBadly`, and then opens the review. `moments` are the positions of its moments. */
export async function reviewBadGame(visitor: Visitor, form: Form = {}, seed?: string) {
  const played = await playBadly(visitor, form, seed), review = await finishedReview(visitor, played.path);
  const moments = review.all("[data-moment]").map((moment) =>
    played.positions[moment.getAttribute("data-moment")]
  );
  assert.ok(moments.length >= 2);
  return { ...played, review, moments };
}
