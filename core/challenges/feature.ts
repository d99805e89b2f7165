import type { Feature } from "../play/context.ts";

export const challenges: Feature = {};
