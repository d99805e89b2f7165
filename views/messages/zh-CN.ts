import type { Catalogue } from "./en.ts";
import { common } from "./zh-CN/common.ts";
import { lines } from "./zh-CN/lines.ts";
import { link } from "./zh-CN/link.ts";
import { doubts } from "./zh-CN/notation.ts";

/** Every string that a player sees, in Simplified Chinese. */
export const zh: Catalogue = {
  ...common,
  link,
  lines,
  causes: { ...common.causes, ...doubts, ...link.causes, ...lines.causes },
};
