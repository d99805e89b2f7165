import { about } from "./en/about.ts";
import { battle } from "./en/battle.ts";
import { challenges } from "./en/challenges.ts";
import { common } from "./en/common.ts";
import { easy } from "./en/easy.ts";
import { help } from "./en/help.ts";
import { home } from "./en/home.ts";
import { journey } from "./en/journey.ts";
import { landing } from "./en/landing.ts";
import { language } from "./en/language.ts";
import { lines } from "./en/lines.ts";
import { link } from "./en/link.ts";
import { me } from "./en/me.ts";
import { moderation } from "./en/moderation.ts";
import { doubts } from "./en/notation.ts";
import { owner } from "./en/owner.ts";
import { playNow } from "./en/play_now.ts";
import { review } from "./en/review.ts";
import { rooms } from "./en/rooms.ts";
import { tileSets } from "./en/tile_sets.ts";
import { together } from "./en/together.ts";
import { twists } from "./en/twists.ts";
import { trainer } from "./en/trainer.ts";

/** Every string that a player sees, in English. Its shape is the type of every other catalogue. */
export const en = {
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

export type Catalogue = typeof en;
