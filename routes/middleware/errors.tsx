import type { ErrorHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Child } from "hono/jsx";
import { tryDecode } from "hono/utils/url";
import { AnalysisUnavailable } from "../../core/analysis/analyst.ts";
import { withoutSecrets } from "../../core/base/ids.ts";
import { Refusal } from "../../core/base/refusal.ts";
import { NotFound } from "../../core/play/context.ts";
import { DiskFull, StoreUnavailable } from "../../core/store/database.ts";
import { CommitTooLarge } from "../../core/store/groups.ts";
import { DamagedPlayer } from "../../core/store/players.ts";
import { DamagedRecord } from "../../core/store/table.ts";
import { ErrorNotice, ErrorPage } from "../../views/pages/error.tsx";
import { RefusalText, type Rejected } from "../../views/parts/forms.tsx";
import { type Context, type Env, gamePathOf, isHtmx } from "../context.ts";
import { LimitReached } from "./limits.ts";

export type Log = (line: string) => void;

type ErrorStatus = 400 | 403 | 404 | 410 | 413 | 429 | 500 | 503;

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

/** The one place where a failure becomes an answer. */
export function answerErrors(log: Log): ErrorHandler<Env> {
  return (error, c) => {
    if (error instanceof NotFound) return answerNotFound(c);
    const mended = error instanceof Refusal && mendedQuery(c);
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

/** htmx would swap an error in place of the board, so its answer is steered to the alert above the game. */
export function sendError(
  c: Context,
  status: ErrorStatus,
  detail?: Child,
  heading?: string,
): Response | Promise<Response> {
  const [usualTitle, explanation] = c.get("ui").t.errors[status];
  const title = heading ?? usualTitle, message = detail ?? explanation;
  c.status(status);
  if (isHtmx(c)) {
    c.header("HX-Retarget", "#alert");
    c.header("HX-Reswap", "innerHTML");
    c.header("HX-Replace-Url", "false");
    return c.render(<ErrorNotice message={message} />);
  }
  const back = status === 404 || status === 410 ? undefined : gamePathOf(c.req.path);
  return c.render(<ErrorPage title={title} message={message} back={back} />);
}

/**
 * For a form that comes back with its error and all that was typed; it sets the status too.
 * Any other error goes on its way.
 */
export function rejectedForm(c: Context, error: unknown, form: URLSearchParams): Rejected {
  if (!(error instanceof Refusal) || isHtmx(c)) throw error;
  c.status(400);
  return { refusal: error, typed: new Map(form) };
}

/** No id or value of ours ends in these, escaped or not. */
const FOREIGN_ENDING = /(?:%[\da-f]{2}|[^\w-]){1,32}$/i;
const PUNCTUATION = /^[\p{P}\p{S}\p{Z}\p{Cf}\ufe0f]+$/u;

/** A chat app may take the punctuation after a link for a part of it. */
function withoutPunctuation(part: string): string {
  return part.replace(
    FOREIGN_ENDING,
    (end) => PUNCTUATION.test(tryDecode(end, decodeURIComponent)) ? "" : end,
  );
}

/** The address without such an ending, if its query has one. */
function mendedQuery(c: Context): string | undefined {
  const { pathname, search } = new URL(c.req.url), query = withoutPunctuation(search);
  return c.req.method === "GET" && !isHtmx(c) && query !== search ? pathname + query : undefined;
}

/** Leads a shared address whose path has picked up such an ending to its page. Anything else is a 404. */
export function answerNotFound(c: Context): Response | Promise<Response> {
  const { pathname, search } = new URL(c.req.url), path = withoutPunctuation(pathname);
  if (c.req.method !== "GET" || path === pathname || !/^(\/[\w-]+)*$/.test(path)) return sendError(c, 404);
  return c.redirect((path || "/") + search, 303);
}
