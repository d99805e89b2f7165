import type { Catalogue } from "./en.ts";
import { about } from "./vi/about.ts";
import { battle } from "./vi/battle.ts";
import { challenges } from "./vi/challenges.ts";
import { common } from "./vi/common.ts";
import { easy } from "./vi/easy.ts";
import { help } from "./vi/help.ts";
import { home } from "./vi/home.ts";
import { journey } from "./vi/journey.ts";
import { landing } from "./vi/landing.ts";
import { language } from "./vi/language.ts";
import { lines } from "./vi/lines.ts";
import { link } from "./vi/link.ts";
import { me } from "./vi/me.ts";
import { moderation } from "./vi/moderation.ts";
import { doubts } from "./vi/notation.ts";
import { owner } from "./vi/owner.ts";
import { playNow } from "./vi/play_now.ts";
import { review } from "./vi/review.ts";
import { rooms } from "./vi/rooms.ts";
import { tileSets } from "./vi/tile_sets.ts";
import { together } from "./vi/together.ts";
import { twists } from "./vi/twists.ts";
import { trainer } from "./vi/trainer.ts";

/** Every string that a player sees, in Vietnamese. */
export const vi: Catalogue = {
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
