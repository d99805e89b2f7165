import type { Context } from "./context.ts";
import { secretOf } from "./middleware/player.ts";

/**
 * For a post from a page that has set the player's cookie. A browser that did not keep it would be a new player
 * with each post. A program sends no `Sec-Fetch-Site`, and may post without having seen the page.
 */
export function blocksCookies(c: Context): boolean {
  return c.req.header("sec-fetch-site") !== undefined && secretOf(c) === null;
}
