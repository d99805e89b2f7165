import type { challenges as english } from "../en/challenges.ts";

export const challenges: typeof english = {};
