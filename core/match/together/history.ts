import type { Site } from "../../play/context.ts";
import { addSummary, summaryOf } from "../../players/history.ts";
import { namesOf } from "../../players/identity.ts";
import type { EndedMatch } from "../records.ts";
import { readBoard } from "./board.ts";

/**
 * Gives each partner a row of history, which sets no best. It is one commit for each, and each is safe to repeat. Two
 * partners who have merged get one row, and someone who left without taking a pair gets none.
 */
export async function recordPartners(site: Site, match: EndedMatch): Promise<void> {
  const game = match.board ? await readBoard(site, match) : "gone";
  if (typeof game === "string" || !game.finished) return;
  const partners = game.partners!.filter(({ left, pairs }) => !left || pairs > 0);
  const names = await namesOf(site, partners.map(({ player }) => player));
  const players = Map.groupBy(partners, ({ player }) => names.get(player)?.id ?? player);

  const shared = { ...summaryOf(game), counted: 0, won: match.result.progress[0].cleared };
  for (const seats of players.values()) {
    const { player } = seats[0], pairs = seats.reduce((sum, { pairs }) => sum + pairs, 0);
    const summary = { ...shared, together: { pairs, partners: players.size } };
    await site.store.transact(player, (tx) => addSummary(tx, player, summary));
  }
}
