import type { GameRecord } from "../store/games.ts";

/**
 * One game may be open on several screens. These functions tell whether another screen has changed it since a page was
 * drawn, so that a click on an outdated page does no harm.
 */

/** Which page a post came from, and what that page showed. Every page that is loaded whole is a new screen. */
export interface Screen {
  readonly id: number;
  /** The game's revision when the page was loaded, and when the player acted. */
  readonly firstRevision: number;
  readonly revision: number;
}

/**
 * Five numbers: the last screen that changed anything, and the revision that it made; the last screen that changed the
 * board, and that revision; and the last revision in which any other screen changed the board.
 */
type Screens = GameRecord["screens"];

export const NO_SCREENS: Screens = [0, 0, 0, 0, 0];

/** Programs that send no hidden fields all count as this one screen, which is never behind. */
export const PROGRAM: Screen = { id: 0, firstRevision: 0, revision: Infinity };

export function newScreen(revision: number): Screen {
  return { id: 1 + Math.floor(Math.random() * 2 ** 30), firstRevision: revision, revision };
}

/** Whether the latest change came from another screen, and after the revision `since`. */
export function actedElsewhere([actor, actedAt]: Screens, { id }: Screen, since: number): boolean {
  return actor !== id && actedAt > since;
}

/** Whether another screen has changed the board since this one showed it. */
export function movedElsewhere(
  [, , mover, movedAt, othersMovedAt]: Screens,
  { id, revision }: Screen,
): boolean {
  return (mover === id ? othersMovedAt : movedAt) > revision;
}

export function screensAfter(before: Screens, { id }: Screen, revision: number, moved: boolean): Screens {
  const [, , mover, movedAt, othersMovedAt] = before;
  if (!moved) return [id, revision, mover, movedAt, othersMovedAt];
  return [id, revision, id, revision, mover === id ? othersMovedAt : movedAt];
}

/** The revision in which the board last changed. */
export function lastMoveOf([, , , movedAt]: Screens): number {
  return movedAt;
}
