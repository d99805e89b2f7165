import { digestOf, newSecret } from "../../core/base/ids.ts";
import type { Site } from "../../core/play/context.ts";
import { readSteps } from "../../core/play/steps.ts";
import { type GameRecord, GAMES } from "../../core/store/games.ts";

/** Every key and value under a prefix; with none, the whole database. */
export async function dump(kv: Deno.Kv, ...prefix: Deno.KvKey) {
  const entries = await Array.fromAsync(kv.list({ prefix }, { batchSize: 500 }));
  return entries.map(({ key, value }) => ({ key, value }));
}

export async function storedGame(kv: Deno.Kv, id: string) {
  return (await kv.get<GameRecord>(["game", id])).value!;
}

/** Every step of a game's log, each with its whole state. */
export async function loggedSteps(site: Site, id: string) {
  const { puzzle, steps } = (await site.store.get(GAMES, [id]))!;
  return Array.fromAsync(readSteps(site, id, puzzle, 0, steps));
}

/** Every key that names this game, or whose value does. */
export async function keysOfGame(kv: Deno.Kv, id: string) {
  const own = (await dump(kv)).filter(({ key, value }) => key.includes(id) || Object(value).game === id);
  return own.map(({ key }) => key);
}

export const newPlayer = () => digestOf(newSecret());

export const fields = (form: Record<string, string>) => new Map(Object.entries(form));
