import { timingSafeEqual } from "hono/utils/buffer";
import { RecentMap } from "../../core/base/recent.ts";
import type { Clock } from "../../core/base/time.ts";
import { checkedAdminToken } from "../../core/host/environment.ts";
import type { AdminToken, Context } from "../context.ts";
import { type Allowance, rateLimiter } from "./limits.ts";

/** Wrong tokens, from all addresses together. It applies even when the other limits are off. */
export const WRONG_TOKENS: Allowance = { burst: 20, perSecond: 1 / 30 };

const SENDERS_REMEMBERED = 100;

/** The owner's token, behind one limit on wrong guesses. */
export function guardedToken(token: string, clock: Clock): AdminToken {
  const value = checkedAdminToken(token);
  const guesses = rateLimiter({ guessing: WRONG_TOKENS }, () => "everyone", clock);
  /** Senders whose last token was right. They skip the limit, or a stranger could keep Prometheus out. */
  const proven = new RecentMap<string, boolean>(SENDERS_REMEMBERED);

  async function accepts(c: Context, given: string): Promise<boolean> {
    // Compare first. With an `await` between the limit's check and its charge, parallel guesses would all pass.
    const isRight = await timingSafeEqual(value, given), sender = c.get("limiter").networkOf(c);
    const wasProven = proven.get(sender);
    // Past the limit, refuse the right token too. Otherwise an attacker could still tell a right guess from a wrong
    // one.
    if (!wasProven) guesses.require(c, "guessing");
    if (!isRight) guesses.charge(c, "guessing");
    if (isRight || wasProven) proven.set(sender, isRight);
    return isRight;
  }

  return { value, accepts };
}
