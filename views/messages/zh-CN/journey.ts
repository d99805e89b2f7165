import type { journey as english } from "../en/journey.ts";

export const journey: typeof english = {};
