import { setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { PLAYER_LIFETIME_MS } from "../../core/store/players.ts";
import { type Context, originOf } from "../context.ts";

/** Sets a cookie as all of ours are set. By default it lasts as long as a browser allows. */
export function remember(c: Context, name: string, value: string, options: CookieOptions = {}): void {
  setCookie(c, name, value, {
    maxAge: PLAYER_LIFETIME_MS / 1000,
    httpOnly: true,
    sameSite: "Lax",
    secure: originOf(c).startsWith("https:"),
    ...options,
  });
}
