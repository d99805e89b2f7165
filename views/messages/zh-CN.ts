import type { Catalogue } from "./en.ts";
import { about } from "./zh-CN/about.ts";
import { battle } from "./zh-CN/battle.ts";
import { challenges } from "./zh-CN/challenges.ts";
import { common } from "./zh-CN/common.ts";
import { easy } from "./zh-CN/easy.ts";
import { help } from "./zh-CN/help.ts";
import { home } from "./zh-CN/home.ts";
import { journey } from "./zh-CN/journey.ts";
import { landing } from "./zh-CN/landing.ts";
import { language } from "./zh-CN/language.ts";
import { lines } from "./zh-CN/lines.ts";
import { link } from "./zh-CN/link.ts";
import { me } from "./zh-CN/me.ts";
import { moderation } from "./zh-CN/moderation.ts";
import { doubts } from "./zh-CN/notation.ts";
import { owner } from "./zh-CN/owner.ts";
import { playNow } from "./zh-CN/play_now.ts";
import { review } from "./zh-CN/review.ts";
import { rooms } from "./zh-CN/rooms.ts";
import { tileSets } from "./zh-CN/tile_sets.ts";
import { together } from "./zh-CN/together.ts";
import { twists } from "./zh-CN/twists.ts";
import { trainer } from "./zh-CN/trainer.ts";

/** Every string that a player sees, in Simplified Chinese. */
export const zhCN: Catalogue = {
  ...common,
  language,
  link,
  lines,
  about,
  battle,
  challenges,
  easy,
  help,
  home,
  journey,
  landing,
  me,
  moderation,
  owner,
  playNow,
  review,
  rooms,
  tileSets,
  together,
  twists,
  trainer,
  causes: { ...common.causes, ...doubts, ...link.causes, ...lines.causes },
};
