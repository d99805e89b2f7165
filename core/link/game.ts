import {
  type Action,
  type Control,
  type Effect,
  expire,
  type Facts,
  type Job,
  moved,
  type Press,
  type Standing,
  still,
  withClockStopped,
  withoutTraces,
} from "../base/puzzle.ts";
import { Random } from "../base/random.ts";
import { deadlineOf, secondsOf, started } from "../base/time.ts";
import { updateChain, withChainEnded } from "./chain.ts";
import type { Hint } from "./hint.ts";
import { clickTile, shuffled } from "./move.ts";
import { totalScore } from "./score.ts";
import { hintQuestionOf, type LinkState, packPlan } from "./state.ts";
import { isCleared } from "./stones.ts";
import type { Terms } from "./terms.ts";

/** The most shuffles in one game. Each adds a step to the log, which could otherwise grow without limit. */
export const MAX_SHUFFLES = 1000;

export function act(terms: Terms, before: LinkState, action: Action, now: number): Effect<LinkState> {
  // A click made before a dead end's reshuffle finds no tile. It must leave the notice that tells the player why.
  if (before.event === "reshuffled" && action.type === "cell" && action.expected !== before.tileEdition) {
    return still(before);
  }
  const effect = apply(terms, withoutTraces(before, now), action, now);
  const state = updateChain(terms, effect.state, before, now);
  return { ...effect, state: terms.afterAction?.(state, before, now) ?? state };
}

/** Which actions apply in which status. */
function apply(terms: Terms, state: LinkState, action: Action, now: number): Effect<LinkState> {
  if (isFinished(terms, state)) return still(state);
  if (action.type === "cell") {
    return state.status === "playing" ? clickTile(terms, state, action, now) : still(state);
  }
  if (action.type === "resign") return still(expire(state, now));

  switch (`${state.status} ${action.type}` as const) {
    case "ready start":
      return still({ ...playing(state, now), event: "dealt" });
    case "playing pause":
      return still({ ...withClockStopped(state, now), status: "paused", move: null });
    case "paused resume":
      return still(playing(state, now));
    case "playing hint":
      return still(hinted(terms, state, action.found as Hint | null | undefined));
    case "playing shuffle":
      return shuffle(terms, state, action);
    case "won next":
      return moved(nextLevel(terms, state, now));
    default:
      return still(state);
  }
}

export function reopen(logged: LinkState, at: number): LinkState {
  return {
    ...withClockStopped(logged, at),
    status: "ready",
    event: null,
    move: null,
    ...logged.rewinds && { rewinds: 0 },
    ...logged.aided && { aided: false },
  };
}

/**
 * Goes back or forward to a logged state. The clock, the random state, the edition and the count of hints are not
 * restored, so a shuffle after an undo gives a new order.
 */
export function restore(terms: Terms, current: LinkState, logged: LinkState, control: Control): LinkState {
  const { countdown, edition, random, hints } = current;
  const event = control === "redo" ? "redone" : "undone";
  const restored = {
    ...withChainEnded(logged),
    status: "playing",
    countdown,
    edition,
    random,
    hints,
    event,
    move: null,
  } as const;
  return terms.afterRestore?.(restored, current) ?? restored;
}

export function hintJob({ maxHints = Infinity }: Terms, state: LinkState): Job | null {
  const { status, hint, hints, stuck } = state;
  if (status !== "playing" || hint || stuck || hints >= maxHints) return null;
  return { task: "hint", input: hintQuestionOf(state) };
}

export function standing(terms: Terms, state: LinkState): Standing {
  const { status, countdown, pairs, event, aided = false } = state;
  const won = status === "won", score = totalScore(terms, state);
  return {
    status,
    finished: isFinished(terms, state),
    score,
    progress: pairs,
    facts: factsOf(terms, state),
    counts: won && !aided,
    clearedScore: terms.run && (isCleared(state.board) ? score : state.banked.score),
    assisted: aided,
    badges: won && terms.badges?.(state) || {},
    deadline: countdown && !terms.stopwatch ? deadlineOf(countdown) : null,
    event,
  };
}

function factsOf(terms: Terms, state: LinkState): Facts {
  const { countdown, banked, level } = state, facts: Record<string, number> = {};
  if (countdown) facts.seconds = secondsOf(banked.ms + countdown.usedMs);
  if (terms.run) facts.level = level;
  return terms.facts ? { ...facts, ...terms.facts(state) } : facts;
}

function isFinished({ run }: Terms, { status, level }: LinkState): boolean {
  return status === "over" || status === "won" && (!run || level === run.lastLevel);
}

function playing(state: LinkState, now: number): LinkState {
  return { ...state, status: "playing", countdown: state.countdown && started(state.countdown, now) };
}

function hinted({ costs, maxHints = Infinity }: Terms, state: LinkState, found?: Hint | null): LinkState {
  if (state.hint) return { ...state, selected: null, event: "hinted" };
  if (state.hints >= maxHints) return { ...state, event: "noHints" };
  if (!found) return state;
  return {
    ...state,
    spent: state.spent + costs.hint,
    hints: state.hints + 1,
    hint: { pair: found.pair, winnable: found.winnable },
    plan: packPlan(found.plan),
    selected: null,
    event: "hinted",
  };
}

function shuffle({ costs }: Terms, state: LinkState, { edition = state.edition }: Press): Effect<LinkState> {
  // Ignore a shuffle from a page that has not shown the latest one: it is a double click, or was meant for an
  // old board.
  if (edition !== state.edition) return still(state);
  if (state.edition > MAX_SHUFFLES) return still({ ...state, event: "noShuffles" });
  const fresh = shuffled(state);
  if (!fresh) return still({ ...state, event: "noOrder" });
  return moved({ ...fresh, spent: state.spent + costs.shuffle, event: "shuffled", move: null });
}

function nextLevel(terms: Terms, state: LinkState, now: number): LinkState {
  const edition = state.edition + 1;
  return {
    ...playing(terms.run!.open(state.level + 1, new Random(state.random)), now),
    edition,
    tileEdition: edition,
    hints: state.hints,
    banked: { score: totalScore(terms, state), ms: state.banked.ms + (state.countdown?.usedMs ?? 0) },
    event: "dealt",
  };
}
