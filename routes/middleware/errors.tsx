import type { Child } from "hono/jsx";
import { Refusal } from "../../core/base/refusal.ts";
import { ErrorNotice, ErrorPage } from "../../views/pages/error.tsx";
import type { Rejected } from "../../views/parts/forms.tsx";
import { type Context, isHtmx } from "../context.ts";

/** The ways to show an error: as a page, as an alert for htmx, or beside a form's field. */

export type ErrorStatus = 400 | 403 | 404 | 410 | 413 | 429 | 500 | 503;

/** That of a game, a shared board or an exercise. */
const GAME_PATH = /^\/g\/[\w-]{22,64}$/;

/**
 * Answers with an error page. For htmx it sends a notice to `#alert` instead, so that the error does not replace the
 * board.
 */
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
  const back = status === 404 || status === 410 ? undefined : GAME_PATH.exec(c.req.path)?.[0];
  return c.render(<ErrorPage title={title} message={message} back={back} />);
}

/**
 * Turns a plain form's `Refusal` into what is needed to show the form again, and sets the status to 400. Any other
 * error is thrown again.
 */
export function rejectedForm(c: Context, error: unknown, form: URLSearchParams): Rejected {
  if (!(error instanceof Refusal) || isHtmx(c)) throw error;
  c.status(400);
  return { refusal: error, typed: new Map(form) };
}
