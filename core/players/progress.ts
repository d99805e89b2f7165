import type { Badges } from "../base/puzzle.ts";
import { onEvent, type Reaction } from "../play/context.ts";
import { earnsBadges } from "../play/practice_games.ts";
import { measureOf, modeId, modeOf, variantOf } from "../puzzles.ts";
import type { GameRecord } from "../store/games.ts";
import { updatePlayer } from "../store/players.ts";

/** What games mean to their player's record. */

/** A new game learns its player's best, and whether it is their first. */
export const welcomePlayer: Reaction = onEvent("created", async (tx, { game }) => {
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
});

/** A result earns badges. The game notes any new rewards, and the best that it had to beat. */
export const creditPlayer: Reaction = onEvent("ended", async (tx, { before, game }, ended) => {
  const { score, counts, badges } = ended.standing, variant = variantOf(game);
  const earned = earnsBadges(game) ? badges : {};
  const player = await updatePlayer(
    tx,
    game.player,
    (player) => ({ badges: uniteBadges(player.badges, earned) }),
  );
  if (measureOf(game) === "attempts") return { best: player.totals[modeId(game)]?.fewest ?? 0 };
  const best = player.bests[variant] ?? 0;
  // Keep the game's old `best` if a run has set a record: its own earlier levels may have raised the stored best
  // already.
  if (before?.cleared && counts && score > best) return;
  const rewards = newRewards(game, player.badges, earned);
  return { best, ...rewards.length > 0 && { rewards } };
});

function newRewards(game: GameRecord, held: Badges, earned: Badges): string[] {
  const { rewards } = modeOf(game);
  if (!rewards) return [];
  const old = rewards(held);
  return rewards(uniteBadges(held, earned)).filter((reward) => !old.includes(reward));
}

export function uniteBadges(badges: Badges, others: Badges): Badges {
  const added = Object.entries(others).map(([name, bits]) => [name, bits | badges[name]]);
  return { ...badges, ...Object.fromEntries(added) };
}
