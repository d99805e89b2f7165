import { findMode, type Setup } from "../../puzzles.ts";
import type { GameRecord } from "../../store/games.ts";
import type { Match, Person } from "../records.ts";

/** A shared board as a pure value: one game, whose `partners` are its match's participants in the same order. */

export function isTogether(setup: Pick<Setup, "puzzle" | "mode">): boolean {
  return findMode(setup)?.kind === "together";
}

/** By participant: the pairs taken since this partner's last click, or since they sat down. */
export function pairsSince({ partners = [] }: GameRecord, index: number): number[] {
  return partners.map(({ pairs }, other) => pairs - (partners[index].told[other] ?? 0));
}

/** Whether the game's partners differ from the people of its match, because someone has come or gone. */
export function needsSeating(game: GameRecord, people: readonly Person[]): boolean {
  return people.some(({ leftAt }, index) => game.partners![index]?.left !== (leftAt !== undefined));
}

/** The id in a partner's own address. It names the match, so that no index is needed to find the board. */
export function addressOf(match: Match, { game: secret }: Person): string {
  return `${match.id}-${secret}`;
}

/** Null for anything else, such as a game's own id. */
export function readAddress(id: string): { match: string; secret: string } | null {
  const [, match, secret] = /^(\w{8}-\d{1,9})-([\w-]{22})$/.exec(id) ?? [];
  return match ? { match, secret } : null;
}
