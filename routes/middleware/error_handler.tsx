import type { ErrorHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { AnalysisUnavailable } from "../../core/analysis/analyst.ts";
import { withoutSecrets } from "../../core/base/ids.ts";
import { Refusal } from "../../core/base/refusal.ts";
import { NotFound } from "../../core/play/context.ts";
import { DiskFull, StoreUnavailable } from "../../core/store/database.ts";
import { CommitTooLarge } from "../../core/store/groups.ts";
import { DamagedPlayer } from "../../core/store/players.ts";
import { DamagedRecord } from "../../core/store/table.ts";
import { RefusalText } from "../../views/parts/forms.tsx";
import { type Context, type Env } from "../context.ts";
import { type ErrorStatus, sendError } from "./errors.tsx";
import { LimitReached } from "./limits.ts";
import { withMendedPath, withMendedQuery } from "./pasted_links.ts";

export type Log = (line: string) => void;

function statusOf(error: Error): ErrorStatus {
  if (error instanceof Refusal) return 400;
  if (error instanceof DamagedRecord) return 410;
  if (error instanceof StoreUnavailable || error instanceof AnalysisUnavailable) return 503;
  const known = [400, 403, 413, 429] as const;
  return known.find((status) => error instanceof HTTPException && error.status === status) ?? 500;
}

/** The failures that have more to say than their status does. */
function ownMessageOf(error: Error): "damagedPlayer" | "diskFull" | "tooLarge" | undefined {
  if (error instanceof DamagedPlayer) return "damagedPlayer";
  if (error instanceof DiskFull) return "diskFull";
  if (error instanceof CommitTooLarge) return "tooLarge";
}

/** Gives every thrown error its status and its words, and logs the faults that are ours. */
export function answerErrors(log: Log): ErrorHandler<Env> {
  return (error, c) => {
    if (error instanceof NotFound) return answerNotFound(c);
    const mended = error instanceof Refusal && withMendedQuery(c);
    if (mended) return c.redirect(mended, 303);
    const status = statusOf(error);
    if (status >= 500 || status === 410) {
      log(withoutSecrets(`${status} ${c.req.method} ${c.req.path}: ${status === 500 ? error.stack : error}`));
    }
    const own = ownMessageOf(error);
    if (own) {
      const [title, explanation] = c.get("ui").t.errors[own];
      return sendError(c, status, explanation, title);
    }
    // Our script repeats a post only on this header. A full disk, an oversized value and a busy worker get none.
    if (error instanceof StoreUnavailable) c.header("Retry-After", "2");
    if (error instanceof LimitReached && error.kind === "storing") {
      return sendError(c, status, c.get("ui").t.me.storageLimit(Math.ceil(error.waitSeconds / 60)));
    }
    if (error instanceof AnalysisUnavailable) return sendError(c, status, c.get("ui").t.trouble.busy);
    return sendError(c, status, error instanceof Refusal ? <RefusalText refusal={error} /> : undefined);
  };
}

/** Redirects a pasted link whose path ends in stray punctuation. Anything else is a 404. */
export function answerNotFound(c: Context): Response | Promise<Response> {
  const mended = withMendedPath(c);
  return mended ? c.redirect(mended, 303) : sendError(c, 404);
}
