import type { Action, CellClick } from "../../core/base/puzzle.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { twistedBoard } from "../../core/link/twists/twist.ts";
import type { LinkView } from "../../core/link/view.ts";
import { play } from "../../core/play/click.ts";
import { type AnyView, clickOn, rulesOf } from "../../core/puzzles.ts";
import type { Site } from "../../core/play/site.ts";
import { anyMove } from "./moves.ts";

/** The clicks of some legal move. At a dead end of Link there are none. */
export function clicksOfAnyMove(view: AnyView): CellClick[] {
  const cells = view.puzzle === "link" ? findRemovablePair(twistedBoard(view)) : anyMove(view.board);
  return cells?.map((cell) => clickOn(view, cell)) ?? [];
}

export function formOf(actions: readonly Action[]) {
  return new URLSearchParams(
    actions.map((action) =>
      action.type === "cell" ? ["cell", `${action.target}.${action.expected}`] : ["do", action.type]
    ),
  );
}

/** Applies the actions without HTTP, and gives what the player would then see. */
export async function viewAfter(site: Site, id: string, actions: readonly Action[] = []) {
  const { game, now } = await play(site, id, actions);
  return rulesOf(game).view(game.state, now);
}

/** Every click that clears the board of a started, timed game of Link. Nothing is played yet. */
export async function winningClicks(site: Site, id: string) {
  const { game, now } = await play(site, id), rules = rulesOf(game);
  let { state } = game;
  const clicks: CellClick[] = [];
  for (let view; (view = rules.view(state, now)).status === "playing";) {
    for (const cell of findRemovablePair(twistedBoard(view as LinkView))!) {
      clicks.push(clickOn(view, cell));
      state = rules.act(state, clickOn(view, cell), now).state;
    }
  }
  return clicks;
}

/** Starts a timed game of Link and clears its board. */
export async function winLink(site: Site, id: string) {
  await play(site, id, [{ type: "start" }]);
  return (await play(site, id, await winningClicks(site, id))).game;
}
