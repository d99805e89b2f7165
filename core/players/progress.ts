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
  // A game that has to be earned is also won only on a fresh deal.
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
  // A run's own earlier levels may have set the best, and it breaks no record of its own.
  return change.before?.cleared && counts && score > best ? undefined : { best };
};

export function uniteBadges(badges: Badges, others: Badges): Badges {
  const added = Object.entries(others).map(([name, bits]) => [name, bits | badges[name]]);
  return { ...badges, ...Object.fromEntries(added) };
}
