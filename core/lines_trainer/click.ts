import type { CellClick } from "../base/puzzle.ts";
import type { Move } from "../lines/advisor/moves.ts";
import { LEAST_COST } from "../lines/review/grades.ts";
import type { Judged } from "../lines/review/judge_turn.ts";
import type { PlayedTurn } from "../lines/review/tasks.ts";
import { NotFound, type Site } from "../play/context.ts";
import { actedElsewhere, type Screen, screensAfter } from "../play/screens.ts";
import { isRepeat, receiptsAfter } from "../store/repeats.ts";
import type { Transaction } from "../store/transaction.ts";
import { afterClicks } from "./board.ts";
import { afterAnswer, type Outlook, outlookOf } from "./deck.ts";
import { keyOf, positionOf } from "./positions.ts";
import { type Answer, type Exercise, EXERCISES } from "./records.ts";
import { loadDeck, readDeck, saveDeck } from "./stored_decks.ts";

/** One post to an exercise. */
export interface Post {
  readonly id: string;
  readonly clicks: readonly CellClick[];
  readonly screen: Screen;
  /** Its `Idempotency-Key`. */
  readonly key?: string;
  /** The browser's, which counts only while the player has none. */
  readonly zone: string;
}

type Judgement = Pick<Answer, "made" | "correction">;

/** What a transaction came to: the exercise as it now stands, and a move that must be judged before it can count. */
interface Outcome {
  readonly exercise: Exercise;
  readonly unjudged?: Move;
}

export async function openExercise({ store }: Site, id: string): Promise<Exercise> {
  const exercise = await store.get(EXERCISES, [id]);
  if (!exercise) throw new NotFound();
  return exercise;
}

/** Null until the exercise is answered. `zone` is the browser's. */
export async function readOutlook(site: Site, exercise: Exercise, zone: string): Promise<Outlook | null> {
  if (!exercise.answer) return null;
  const { deck, today } = await readDeck(site, { player: exercise.player, zone });
  return outlookOf(deck, keyOf(exercise.position), today);
}

/**
 * Applies clicks exactly once. A move is judged in the worker, which may take longer than a transaction can wait. So the
 * first transaction only finds the move, and a second stores it with its judgement.
 */
export async function clickExercise(site: Site, post: Post, judgement?: Judgement): Promise<Exercise> {
  const { exercise, unjudged } = await site.store.transact(post.id, (tx) => apply(site, tx, post, judgement));
  return unjudged ? clickExercise(site, post, await judge(site, post.id, exercise, unjudged)) : exercise;
}

async function apply(site: Site, tx: Transaction, post: Post, judgement?: Judgement): Promise<Outcome> {
  const { id, clicks, screen, key } = post, before = await tx.get(EXERCISES, [id]);
  if (!before) throw new NotFound();
  if (before.answer || clicks.length === 0 || isRepeat(tx, before, key)) return { exercise: before };

  // Drop a ball that another screen has selected. This page does not show it, so a click here must not move it.
  const selected = actedElsewhere(before.screens, screen, screen.revision) ? null : before.selected;
  const { move, ...selection } = afterClicks({ ...before, selected }, clicks);
  const isJudged = move?.from === judgement?.made.from && move?.to === judgement?.made.to;
  if (move && !isJudged) return { exercise: before, unjudged: move };

  const revision = before.revision + 1;
  const exercise = {
    ...before,
    ...selection,
    ...move && await recordAnswer(site, tx, post, before, judgement!),
    ...receiptsAfter(tx, before, key),
    revision,
    screens: screensAfter(before.screens, screen, revision, move !== null),
  };
  tx.set(EXERCISES, [id], exercise);
  return { exercise };
}

/** Adds the deck to the commit, and gives the answered exercise's fields. */
async function recordAnswer(
  site: Site,
  tx: Transaction,
  { id, zone }: Post,
  { player, position }: Exercise,
  judgement: Judgement,
): Promise<Pick<Exercise, "sitting" | "answer">> {
  const loaded = await loadDeck(site, tx, player, zone);
  // A merge can push an exercise off its deck's list. It is then deleted by the deck's next write.
  if (!loaded?.deck.exercises.some((listed) => listed.id === id)) throw new NotFound();
  const answered = { id, key: keyOf(position), right: judgement.correction === null };
  const { deck, sitting, last } = afterAnswer(loaded.deck, answered, loaded.today);
  saveDeck(tx, loaded, deck);
  return { sitting, answer: { ...judgement, last } };
}

/** Asks the review's own judge. A move that it grades as best or good is right. Copies of one post share the job. */
async function judge(site: Site, id: string, { position }: Exercise, made: Move): Promise<Judgement> {
  const input: PlayedTurn[] = [{ visible: positionOf(position), move: made }];
  const [{ slip }] = await site.sharedWork.run(
    `judge ${id} ${made.from} ${made.to}`,
    () => site.analyst.ask(id, { puzzle: "lines", task: "judge", input }),
  ) as Judged[];
  const isWrong = slip !== null && slip.cost >= LEAST_COST.inaccuracy;
  return { made, correction: isWrong ? { better: slip.better, reason: slip.reason } : null };
}
