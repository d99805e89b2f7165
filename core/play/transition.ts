import { type Action, type Control, hasEnded, type Standing } from "../base/puzzle.ts";
import { type AnyRules, rulesOf } from "../puzzles.ts";
import type { GameRecord, Note } from "../store/games.ts";
import type { GameEvent } from "./context.ts";
import { isOverdue } from "./days.ts";
import { actedElsewhere, movedElsewhere, PROGRAM, type Screen, screensAfter } from "./screens.ts";

/** What a post asks of a game. With no action, only the passing of time is judged. */
export interface Command {
  readonly actions: readonly Action[];
  /** What the game's match has sent it. They apply before the actions. */
  readonly effects?: readonly unknown[];
  readonly screen?: Screen;
  /**
   * The page sent it by itself, as when its tab was hidden. It is ignored if another screen has acted since that page
   * was loaded.
   */
  readonly automatic?: boolean;
  /** The state of the log's step to which the one action leads: see `wantedStep`. */
  readonly logged?: unknown;
}

export interface Transition {
  /** The same object as before if nothing happened. */
  readonly game: GameRecord;
  readonly events: readonly GameEvent[];
  /** Why a click did not count as its player meant it. */
  readonly missed?: string;
}

/** The most actions that are noted between two moves. It limits the size of the game and of each step of its log. */
const MAX_NOTES = 8;
/** These controls are ignored if another screen has changed the board, because the player meant the old one. */
const ABOUT_THE_BOARD: readonly Control[] = ["hint", "shuffle", "undo", "redo", "rewind", "next", "resign"];

/** The next game and what happened to it. It is pure, so a commit that fails can simply be worked out again. */
export function transition(before: GameRecord, command: Command, now: number): Transition {
  const { screen = PROGRAM, automatic, logged } = command;
  const draft = new Draft(before, now);
  for (const effect of command.effects ?? []) draft.receive(effect);
  // Ignore every action before a scheduled start. Resigning would reveal the deal.
  const early = before.schedule !== undefined && now < before.schedule.startsAt;
  const yields = automatic && actedElsewhere(before.screens, screen, screen.firstRevision);
  if (command.actions.length === 0 || early || yields) return draft.finish();

  const behind = movedElsewhere(before.screens, screen);
  if (behind && !automatic) draft.missed = "elsewhere";
  const deselected = actedElsewhere(before.screens, screen, screen.revision) && draft.deselect();
  for (const action of command.actions) {
    if (action.type === "cell") draft.act(behind ? { ...action, edition: undefined } : action);
    else if (!draft.rules.controls.includes(action.type) || behind && ABOUT_THE_BOARD.includes(action.type)) {
      continue;
    } else if (!draft.goBack(action.type, logged)) draft.act(action);
  }
  // Another screen's selection was dropped. Tell the player, who may have meant this click to complete a move with it.
  if (deselected && command.actions[0].type === "cell" && !draft.boardChanged) draft.missed ??= "elsewhere";
  return draft.finish(screen);
}

/** The game as it stands when the clock shows `time`, with no click. `now` is never before its last click. */
export function afterTime(before: GameRecord, time: number): { game: GameRecord; now: number } {
  const now = Math.max(time, before.touched);
  return { game: transition(before, { actions: [] }, now).game, now };
}

/** The step of the log that a command needs, if any. */
export function wantedStep(game: GameRecord, { actions: [action] }: Command): number | null {
  return action && action.type !== "cell" ? rulesOf(game).stepFor(game.state, action.type, game) : null;
}

/** When the game next changes with no click: its scheduled start, or a deadline. */
export function nextAlarm(
  game: GameRecord,
  standing: Standing = rulesOf(game).standing(game.state),
): number | null {
  const { status, finished, deadline } = standing;
  if (finished || !game.schedule) return deadline;
  return status === "ready" ? game.schedule.startsAt : Math.min(deadline ?? Infinity, game.schedule.endsAt);
}

/** A game in the middle of one transition. */
class Draft {
  readonly rules: AnyRules;
  missed?: string;
  boardChanged = false;
  readonly #before: GameRecord;
  readonly #now: number;
  readonly #events: GameEvent[] = [];
  /** A copy of `before`, which is changed in place. */
  readonly #game: { -readonly [Field in keyof GameRecord]: GameRecord[Field] };
  /** That of the game's state. */
  #standing: Standing;

  /** First applies the scheduled start and the deadlines that have passed since the last click. */
  constructor(before: GameRecord, now: number) {
    this.rules = rulesOf(before);
    this.#before = before;
    this.#game = { ...before };
    this.#now = now;
    this.#standing = this.rules.standing(before.state);
    for (let alarm; (alarm = nextAlarm(this.#game, this.#standing)) !== null && alarm <= now;) {
      this.#passTime(alarm);
      const { state } = this.#game;
      const waits = this.#standing.status === "ready";
      this.#setState(
        waits ? this.rules.act(state, { type: "start" }, alarm).state : this.rules.expire(state, alarm),
      );
    }
  }

  /** Returns whether anything was selected. */
  deselect(): boolean {
    const { state } = this.#game;
    this.#setState(this.rules.deselect(state));
    return this.#game.state !== state;
  }

  act(action: Action): void {
    this.#passTime(this.#now);
    const before = this.#game.state;
    const { state, moved, missed } = this.rules.act(before, action, this.#now);
    this.missed ??= missed;
    if (state === before) return;
    const standing = this.rules.standing(state);
    this.#note(action.type, action.type === "cell" ? this.rules.cellOf(before, action) : null, standing);
    if (moved) this.#logStep(state);
    this.#setState(state, standing);
  }

  receive(effect: unknown): void {
    this.#passTime(this.#now);
    const { state, moved } = this.rules.receive!(this.#game.state, effect, this.#now);
    if (moved) this.#logStep(state);
    this.#setState(state);
  }

  /** Performs an undo, a redo or a rewind. Gives false if the control does not lead to a step of the log. */
  goBack(control: Control, logged: unknown): boolean {
    const step = this.rules.stepFor(this.#game.state, control, this.#game);
    if (step === null) return false;
    this.#passTime(this.#now);
    const state = this.rules.restore(this.#game.state, logged, control);
    this.#note(control, null, this.rules.standing(state));
    this.#game.step = step;
    this.boardChanged = true;
    this.#setState(state);
    return true;
  }

  /** `screen` is the one that acted, if any did. */
  finish(screen?: Screen): Transition {
    const before = this.#before, game = this.#game, { missed } = this;
    if (game.state === before.state) return { game: before, events: [], missed };
    game.revision++;
    if (this.#standing.assisted || game.finished && isOverdue(game, game.touched)) game.leaderboard = null;
    if (screen) game.screens = screensAfter(before.screens, screen, game.revision, this.boardChanged);
    if (screen && game.unseen) game.unseen = false;
    return { game, events: this.#events, missed };
  }

  #passTime(until: number): void {
    const game = this.#game;
    if (until <= game.touched || game.finished) return;
    if (this.#standing.status === "playing") game.playedMs += until - game.touched;
    game.touched = until;
  }

  #setState(state: unknown, standing: Standing = this.rules.standing(state)): void {
    const game = this.#game, was = this.#standing;
    this.#standing = standing;
    game.state = state;
    game.finished = standing.finished;
    if (hasEnded(standing.status) && standing.status !== was.status) {
      this.#events.push({ type: "ended", at: game.touched, standing });
      if (!standing.finished) game.cleared = game.step;
    }
  }

  /**
   * Notes an action for the log. If the list is full, it drops the oldest click on a cell, so that hints and undos
   * stay.
   */
  #note(action: string, cell: number | null, { event }: Standing): void {
    const note: Note = [this.#game.playedMs, action, cell, event];
    const notes = [...this.#game.notes];
    if (notes.length >= MAX_NOTES) {
      notes.splice(Math.max(0, notes.findIndex(([, action]) => action === "cell")), 1);
    }
    notes.push(note);
    this.#game.notes = notes;
  }

  #logStep(state: unknown): void {
    const game = this.#game, logged = { at: this.#now, playedMs: game.playedMs, notes: game.notes, state };
    game.steps = ++game.step;
    game.notes = [];
    this.#events.push({ type: "moved", step: game.step, logged });
    this.boardChanged = true;
  }
}
