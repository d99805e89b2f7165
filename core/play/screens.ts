import type { GameRecord } from "../store/games.ts";

/** One game may be open on several screens. A page that has fallen behind another must not act on its old picture. */

/** Which page a post came from, and what that page showed. Every page that is loaded whole is a new screen. */
export interface Screen {
  readonly id: number;
  /** The game's revision when the page was loaded, and when the player acted. */
  readonly firstRevision: number;
  readonly revision: number;
}

/**
 * The last screen to change anything, and the revision that it made; the same for the last change of the board;
 * and the revision of the last change of the board by any other screen than that one.
 */
type Screens = GameRecord["screens"];

export const NO_SCREENS: Screens = [0, 0, 0, 0, 0];

/** Programs that send no hidden fields all count as this one screen, which is never behind. */
export const PROGRAM: Screen = { id: 0, firstRevision: 0, revision: Infinity };

export function newScreen(revision: number): Screen {
  return { id: 1 + Math.floor(Math.random() * 2 ** 30), firstRevision: revision, revision };
}

/** Whether another screen has had the last word since this revision. */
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
