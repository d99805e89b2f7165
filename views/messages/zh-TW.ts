import type { Catalogue } from "./en.ts";
import { about } from "./zh-TW/about.ts";
import { battle } from "./zh-TW/battle.ts";
import { challenges } from "./zh-TW/challenges.ts";
import { common } from "./zh-TW/common.ts";
import { easy } from "./zh-TW/easy.ts";
import { help } from "./zh-TW/help.ts";
import { home } from "./zh-TW/home.ts";
import { journey } from "./zh-TW/journey.ts";
import { landing } from "./zh-TW/landing.ts";
import { language } from "./zh-TW/language.ts";
import { lines } from "./zh-TW/lines.ts";
import { link } from "./zh-TW/link.ts";
import { me } from "./zh-TW/me.ts";
import { moderation } from "./zh-TW/moderation.ts";
import { doubts } from "./zh-TW/notation.ts";
import { owner } from "./zh-TW/owner.ts";
import { playNow } from "./zh-TW/play_now.ts";
import { review } from "./zh-TW/review.ts";
import { rooms } from "./zh-TW/rooms.ts";
import { tileSets } from "./zh-TW/tile_sets.ts";
import { together } from "./zh-TW/together.ts";
import { twists } from "./zh-TW/twists.ts";
import { trainer } from "./zh-TW/trainer.ts";

/** Every string that a player sees, in Traditional Chinese, with the words of Taiwan. */
export const zhTW: Catalogue = {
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
