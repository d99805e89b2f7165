import { acceptOfferedZone } from "../../core/players/zone.ts";
import type { Identified } from "../../core/store/players.ts";
import type { Context } from "../context.ts";
import { remember } from "./cookies.ts";

/**
 * The time zone belongs to the player, and each browser has a copy in its `zone` cookie. This brings the two into
 * line whenever a request reads its player anyway: the player's zone wins, and a player with none takes the cookie's.
 */
export async function followZone(c: Context, player: Identified): Promise<void> {
  const ui = c.get("ui"), { zone } = player;
  if (!zone) return ui.hasZone ? await acceptOfferedZone(c.get("site"), player, ui.zone) : undefined;
  if (ui.hasZone && ui.zone === zone) return;
  remember(c, "zone", zone);
  c.set("ui", { ...ui, zone, hasZone: true });
}
