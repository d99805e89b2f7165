import type { MiddlewareHandler } from "hono";
import { SignedOutPage } from "../../views/players/devices.tsx";
import { type Context, type Env, isHtmx } from "../context.ts";
import { sendError } from "./errors.tsx";
import { playerOf, secretOf } from "./player.ts";

/** A page may stay open after its browser has lost its player. Its buttons must then say so, and change nothing. */

export function answerSignedOut(c: Context): Response | Promise<Response> {
  if (isHtmx(c)) return sendError(c, 403, c.get("ui").t.me.signedOut.title);
  c.status(403);
  return c.render(<SignedOutPage />);
}

/**
 * For the posts that give a newcomer a player. Our forms say in `as` whether their page showed a `player` or a
 * `newcomer`. Without that field, a cookie that opens nothing is taken as a sign-out.
 */
export const unlessSignedOut: MiddlewareHandler<Env> = async (c, next) => {
  if (await playerOf(c)) return await next();
  const shown = new URLSearchParams(await c.req.text()).get("as");
  return shown === "player" || shown !== "newcomer" && secretOf(c) ? answerSignedOut(c) : await next();
};
