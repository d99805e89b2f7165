import type { Site } from "../play/context.ts";
import { type ClosedReplay, closureFor, gameOfReplay } from "../play/replay.ts";
import { isSealed } from "../play/seals.ts";
import { type PublicSetup, publicSetupOf } from "../play/scene.ts";
import { readStep } from "../play/steps.ts";
import { type AnyView, hasReview, rulesOf } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";
import { type AnyAssessment, REVIEWERS } from "./puzzles.ts";
import { workOn } from "./work.ts";

interface Reviewed {
  readonly open: true;
  readonly setup: PublicSetup;
}

export interface WorkingReview extends Reviewed {
  readonly state: "working";
  /** From 0 to 1. */
  readonly progress: number;
  readonly stalled: boolean;
}

export interface DoneReview extends Reviewed {
  readonly state: "done";
  readonly moves: number;
  readonly finished: boolean;
  /** Whether a game can be started from it. */
  readonly playable: boolean;
  readonly assessment: AnyAssessment;
  /** What the player saw at each of the assessment's moments. */
  readonly views: readonly AnyView[];
}

export type OpenReview = WorkingReview | DoneReview;

/**
 * A replay's review, taken a little further if it is not done, or null if its mode has none. `onBegin` may throw to
 * refuse a new one.
 */
export async function reviewOf(
  site: Site,
  replay: string,
  viewer: string | null,
  onBegin: () => void,
): Promise<OpenReview | ClosedReplay | null> {
  const { id, game } = await gameOfReplay(site, replay);
  if (!hasReview(game)) return null;
  const closed = await closureFor(site, game, viewer);
  if (closed) return closed;

  const { review: { moves, finished, progress, findings }, stalled } = await workOn(site, id, game, onBegin);
  const setup = publicSetupOf(game);
  if (progress < 1) return { open: true, setup, state: "working", progress, stalled };
  const assessment = REVIEWERS[game.puzzle].assess(findings, moves);
  const views = await Promise.all(assessment.moments.map(({ move }) => viewAt(site, id, game, move)));
  const playable = finished && !await isSealed(site, game);
  return { open: true, setup, state: "done", moves, finished, playable, assessment, views };
}

/** The board after this many moves, without the last move's notice and animation. */
async function viewAt(site: Site, id: string, game: GameRecord, move: number): Promise<AnyView> {
  const rules = rulesOf(game), { state, at } = await readStep(site, id, game.puzzle, move);
  const started = rules.act(state, { type: "start" }, at).state;
  return { ...rules.view(started, at), event: null, move: null };
}
