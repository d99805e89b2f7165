import { digestOf, isPublicId } from "../base/ids.ts";
import { storedGameOf } from "../leaderboards/held.ts";
import type { Site } from "../play/context.ts";
import { currentId } from "../players/identity.ts";

/** What a complaint or the owner points at: a game by its replay, or a player by their public id. */
export type Target = { readonly replay: string } | { readonly player: string };

export function isPlayerId(text: string): boolean {
  return /^[\w-]{16}$/.test(text);
}

/** Reads a player's id, a replay's id, or a replay's whole link. */
export function readTarget(typed: string): Target | null {
  const id = typed.match(/\/r\/([\w-]+)/)?.[1] ?? typed.trim();
  return isPublicId(id) ? { replay: id } : isPlayerId(id) ? { player: id } : null;
}

/** The player's current id. Null if they are erased, or the replay's game is gone. */
export async function playerOfTarget(site: Site, target: Target): Promise<string | null> {
  if ("player" in target) return currentId(site, target.player);
  const game = (await storedGameOf(site.store, target.replay))?.game;
  return game ? currentId(site, game.format === 1 ? digestOf(game.player) : game.player) : null;
}
