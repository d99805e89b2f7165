import { common } from "./en/common.ts";
import { lines } from "./en/lines.ts";
import { link } from "./en/link.ts";
import { doubts } from "./en/notation.ts";

/** Every string that a player sees, in English. Its shape is the type of every other catalogue. */
export const en = {
  ...common,
  link,
  lines,
  causes: { ...common.causes, ...doubts, ...link.causes, ...lines.causes },
};

export type Catalogue = typeof en;
