import type { Feature } from "../play/context.ts";

export const rooms: Feature = {};
