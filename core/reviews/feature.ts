import type { Feature } from "../play/context.ts";
import { REVIEWS } from "../store/reviews.ts";

/** It needs no sweep: `removeGame` deletes a game's review with it. */
export const reviews: Feature = { tables: [REVIEWS] };
