import type { Child } from "hono/jsx";
import { Refusal } from "../../core/base/refusal.ts";
import { ErrorNotice, ErrorPage } from "../../views/pages/error.tsx";
import type { Rejected } from "../../views/parts/forms.tsx";
import { type Context, gamePathOf, isHtmx } from "../context.ts";

/** The ways to show an error: as a page, as an alert for htmx, or beside a form's field. */

export type ErrorStatus = 400 | 403 | 404 | 410 | 413 | 429 | 500 | 503;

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
