import { BROKEN_SEALS, type GameRecord } from "../store/games.ts";
import type { Site } from "./context.ts";

/** Whether others are still being given this game's deal, so that it must not be shown to them or played again. */
export async function isSealed({ store, clock }: Site, { seal }: GameRecord): Promise<boolean> {
  if (!seal || clock() >= seal.until) return false;
  const [broken] = await store.getMany(BROKEN_SEALS, [[seal.id]]);
  return !broken || clock() < broken.value.at;
}
