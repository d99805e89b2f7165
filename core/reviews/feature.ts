import type { Feature } from "../play/context.ts";

export const reviews: Feature = {};
