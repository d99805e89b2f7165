import type { review as english } from "../en/review.ts";

export const review: typeof english = {};
