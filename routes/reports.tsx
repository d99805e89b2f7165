import { Hono } from "hono";
import { allowOnly, type Fields, readChoice } from "../core/base/fields.ts";
import { isPublicId } from "../core/base/ids.ts";
import { Refusal } from "../core/base/refusal.ts";
import { fileComplaint, type NewComplaint } from "../core/moderation/complaints.ts";
import { isPlayerId, type Target } from "../core/moderation/target.ts";
import { NotFound } from "../core/play/context.ts";
import { ComplaintSentPage, ComplaintThanks } from "../views/moderation/complaint.tsx";
import { type Env, isHtmx } from "./context.ts";
import { sendError } from "./middleware/errors.tsx";
import { limit } from "./middleware/limits.ts";
import { fieldsOf, formAs } from "./validators.ts";

/** The pages that have report controls. Nothing else is a safe place to lead back to. */
const PAGE_WITH_FLAGS = /^\/(scores|[rc]\/[\w-]{1,32})(\?[\w=&-]{1,100})?$/;

export const reportRoutes = new Hono<Env>()
  .post("/reports", limit("reporting"), formAs(readComplaint), async (c) => {
    const { back, ...complaint } = c.req.valid("form");
    try {
      await fileComplaint(c.get("site"), { ...complaint, address: c.get("limiter").networkOf(c) });
    } catch (error) {
      if (error instanceof NotFound) return sendError(c, 404, c.get("ui").t.moderation.report.gone);
      throw error;
    }
    return isHtmx(c)
      ? c.render(<ComplaintThanks />)
      : c.redirect(`/reports/sent?${new URLSearchParams({ back })}`, 303);
  })
  .get("/reports/sent", (c) => c.render(<ComplaintSentPage back={safeWayBack(c.req.query("back"))} />));

function readComplaint(form: URLSearchParams): Omit<NewComplaint, "address"> & { back: string } {
  const fields = fieldsOf(form), target = readTargetField(fields);
  allowOnly(fields, ["replay" in target ? "replay" : "player", "about", "back"]);
  return {
    target,
    about: readChoice(fields, "about", ["result", "name"] as const) ??
      ("replay" in target ? "result" : "name"),
    back: safeWayBack(fields.get("back")),
  };
}

/** Reads `replay`, or else `player`. */
export function readTargetField(fields: Fields): Target {
  const replay = fields.get("replay")?.trim(), player = fields.get("player")?.trim();
  if (replay && isPublicId(replay)) return { replay };
  if (!replay && player && isPlayerId(player)) return { player };
  throw new Refusal(!replay && player ? "player" : "replay", { cause: "malformed" });
}

function safeWayBack(path = ""): string {
  return PAGE_WITH_FLAGS.test(path) ? path : "/";
}
