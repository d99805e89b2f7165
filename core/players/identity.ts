import type { Site } from "../play/context.ts";
import { adoptPlayer } from "../store/adoption.ts";

/** The public id of the player whose browser holds this secret, or null if it opens nothing. */
export function identify({ store }: Site, secret: string): Promise<string | null> {
  return adoptPlayer(store, secret);
}
