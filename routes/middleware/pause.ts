import type { MiddlewareHandler } from "hono";
import { play } from "../../core/play/click.ts";
import { passOverMissing } from "../../core/play/gone.ts";
import { ifWritable } from "../../core/store/database.ts";
import type { Env } from "../context.ts";
import { fieldsOf, readScreen } from "../validators.ts";

/** Pauses the game that `?back=` names. Without JavaScript, nothing else stops its clock when the player leaves. */
export const pauseGameLeft: MiddlewareHandler<Env> = async (c, next) => {
  const query = fieldsOf(new URL(c.req.url).searchParams);
  const id = query.get("back")?.match(/^\/g\/([\w-]{22})$/)?.[1], screen = readScreen(query);
  const prefetch = c.req.header("sec-purpose") !== undefined;
  if (id && !prefetch) {
    const options = { screen: screen && { ...screen, revision: Infinity }, automatic: screen !== undefined };
    const pausing = play(c.get("site"), id, [{ type: "pause" }], options);
    await ifWritable(pausing).catch(passOverMissing);
  }
  return next();
};
