import { Hono } from "hono";
import { reviewOf } from "../core/reviews/review.ts";
import { ClosedReplayPage } from "../views/pages/replay.tsx";
import { NoReview } from "../views/reviews/button.tsx";
import { ReviewFragment, ReviewPage } from "../views/reviews/page.tsx";
import { type Env, isHtmx } from "./context.ts";
import { sendError } from "./middleware/errors.tsx";
import { offerPractice } from "./lines_trainer.tsx";
import { viewerOf } from "./middleware/player.ts";
import { wayBackFrom } from "./way_back.ts";

export const reviewRoutes = new Hono<Env>().get("/r/:id/review", async (c) => {
  const id = c.req.param("id"), viewer = await viewerOf(c);
  // Only a new review counts against the limit: polling one and reading one are free.
  const review = await reviewOf(
    c.get("site"),
    id,
    viewer,
    () => c.get("limiter").count(c, "reviewing"),
  );
  if (!review) return sendError(c, 404, <NoReview replay={id} />, c.get("ui").t.review.title);
  if (!review.open) {
    return c.render(<ClosedReplayPage id={id} replay={review} room={await wayBackFrom(c, id)} />);
  }
  const offer = await offerPractice(c, viewer, id, review);
  return c.render(
    isHtmx(c)
      ? <ReviewFragment id={id} review={review} offer={offer} />
      : <ReviewPage id={id} review={review} offer={offer} room={await wayBackFrom(c, id)} />,
  );
});
