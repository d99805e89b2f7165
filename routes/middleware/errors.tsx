import type { ErrorHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import type { Child } from "hono/jsx";
import { AnalysisUnavailable } from "../../core/analysis/analyst.ts";
import { withoutSecrets } from "../../core/base/ids.ts";
import { Refusal } from "../../core/base/refusal.ts";
import { NotFound } from "../../core/play/context.ts";
import { StoreUnavailable } from "../../core/store/database.ts";
import { DamagedRecord } from "../../core/store/table.ts";
import { ErrorNotice, ErrorPage } from "../../views/pages/error.tsx";
import { RefusalText, type Rejected } from "../../views/parts/forms.tsx";
import { type Context, type Env, gamePathOf, isHtmx } from "../context.ts";

export type Log = (line: string) => void;

type ErrorStatus = 400 | 403 | 404 | 410 | 413 | 429 | 500 | 503;

function statusOf(error: Error): ErrorStatus {
  if (error instanceof Refusal) return 400;
  if (error instanceof DamagedRecord) return 410;
  if (error instanceof StoreUnavailable || error instanceof AnalysisUnavailable) return 503;
  const known = [400, 403, 413, 429] as const;
  return known.find((status) => error instanceof HTTPException && error.status === status) ?? 500;
}

/** The one place where a failure becomes an answer. */
export function answerErrors(log: Log): ErrorHandler<Env> {
  return (error, c) => {
    if (error instanceof NotFound) return answerNotFound(c);
    const status = statusOf(error);
    if (status >= 500 || status === 410) {
      log(withoutSecrets(`${status} ${c.req.method} ${c.req.path}: ${status === 500 ? error.stack : error}`));
    }
    // Our script sends a post again only if it is asked to, and a hint that failed should not hold up the clicks.
    if (error instanceof StoreUnavailable) c.header("Retry-After", "2");
    if (error instanceof AnalysisUnavailable) return sendError(c, status, c.get("ui").t.trouble.busy);
    return sendError(c, status, error instanceof Refusal ? <RefusalText refusal={error} /> : undefined);
  };
}

/** htmx would swap an error in place of the board, so its answer is steered to the alert above the game. */
export function sendError(c: Context, status: ErrorStatus, detail?: Child): Response | Promise<Response> {
  const [title, explanation] = c.get("ui").t.errors[status];
  const message = detail ?? explanation;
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

/** A chat app may take the punctuation after a link for a part of it. */
const TRAILING_PUNCTUATION = /(?<=[\w-])[/.,;:!'")\]>。，、；：！？）】》”’]{1,8}$/;

/** Leads a shared address that has picked up such an ending to its page. Anything else is a 404. */
export function answerNotFound(c: Context): Response | Promise<Response> {
  const path = c.req.path.replace(TRAILING_PUNCTUATION, "");
  if (c.req.method !== "GET" || path === c.req.path || !/^(\/[\w-]+)+$/.test(path)) return sendError(c, 404);
  return c.redirect(path + new URL(c.req.url).search, 303);
}
