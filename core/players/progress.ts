import type { Badges } from "../base/puzzle.ts";
import { findEvent, type Reaction } from "../play/context.ts";
import { earnsBadges } from "../play/practice_games.ts";
import { measureOf, modeId, modeOf, variantOf } from "../puzzles.ts";
import { updatePlayer } from "../store/players.ts";

/** What games mean to their player's record. */

/** A new game learns its player's best, and whether it is their first. */
export const welcomePlayer: Reaction = async (tx, { before, game }) => {
  if (before) return;
  const { puzzle, params } = game;
  const player = await updatePlayer(tx, game.player, (player) => ({
    active: Math.max(player.active, game.created),
    played: [...new Set([...player.played, puzzle])],
  }));
  // In a mode with locked games, a game is practice if it is still locked or its deal was known.
  const { isLocked } = modeOf(game), isKnownDeal = Boolean(game.source || game.challenge);
  return {
    first: !player.played.includes(puzzle),
    best: player.bests[variantOf(game)] ?? 0,
    ...isLocked && (isKnownDeal || isLocked(params, player.badges)) && { practice: true },
  };
};

/** A result earns badges, and the game notes the best that it had to beat. */
export const creditPlayer: Reaction = async (tx, change) => {
  const { game } = change, ended = findEvent(change, "ended");
  if (!ended) return;
  const { score, counts, badges } = ended.standing, variant = variantOf(game);
  const player = await updatePlayer(tx, game.player, (player) => ({
    badges: earnsBadges(game) ? uniteBadges(player.badges, badges) : player.badges,
  }));
  if (measureOf(game) === "attempts") return { best: player.totals[modeId(game)]?.fewest ?? 0 };
  const best = player.bests[variant] ?? 0;
  // Keep the game's old `best` if a run has set a record: its own earlier levels may have raised the stored best
  // already.
  return change.before?.cleared && counts && score > best ? undefined : { best };
};

export function uniteBadges(badges: Badges, others: Badges): Badges {
  const added = Object.entries(others).map(([name, bits]) => [name, bits | badges[name]]);
  return { ...badges, ...Object.fromEntries(added) };
}
