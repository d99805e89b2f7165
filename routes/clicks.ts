import { Hono, type MiddlewareHandler } from "hono";
import type { Action } from "../core/base/puzzle.ts";
import { isExerciseId } from "../core/lines_trainer/start.ts";
import { playAt } from "../core/match/together/play.ts";
import { PROGRAM } from "../core/play/screens.ts";
import { rememberField } from "../views/game/question.tsx";
import { answerClick } from "./click_answer.tsx";
import type { Env } from "./context.ts";
import { answerExerciseClick } from "./exercises.tsx";
import { remember } from "./middleware/cookies.ts";
import { withBattleAdvanced } from "./battle.ts";
import { saveName } from "./result_name.tsx";
import { checkedKey, type Click, formAs, readClick } from "./validators.ts";

const COSTLY: readonly Action["type"][] = ["hint", "shuffle", "next"];

const limitClicks: MiddlewareHandler<Env, string, { out: { form: Click } }> = (c, next) => {
  const [action] = c.req.valid("form").actions;
  if (!action || COSTLY.includes(action.type)) c.get("limiter").count(c, action ? "costly" : "creating");
  return next();
};

/** Every post to a game: clicks on cells, one control, or a name for its result. */
export const clickRoutes = new Hono<Env>()
  .post("/g/:id", formAs(readClick), limitClicks, async (c) => {
    const click = c.req.valid("form"), { actions, screen = PROGRAM, automatic, form } = click;
    const id = c.req.param("id"), key = checkedKey(c.req.header("idempotency-key"));
    if (isExerciseId(id)) return answerExerciseClick(c, id, click, key);
    if (actions.length > 0 && form.has(rememberField(actions[0].type))) remember(c, "ask", "off");
    if (actions.length === 0) return saveName(c, id, form, screen, key);
    const limiter = c.get("limiter"), sender = { address: limiter.networkOf(c), limited: limiter.enforced };
    const played = await playAt(c.get("site"), id, actions, { screen, automatic, key, sender });
    return answerClick(c, await withBattleAdvanced(c, played), screen, actions.at(-1));
  });
