import type { Catalogue } from "./en.ts";
import { about } from "./ru/about.ts";
import { battle } from "./ru/battle.ts";
import { challenges } from "./ru/challenges.ts";
import { common } from "./ru/common.ts";
import { easy } from "./ru/easy.ts";
import { help } from "./ru/help.ts";
import { home } from "./ru/home.ts";
import { journey } from "./ru/journey.ts";
import { landing } from "./ru/landing.ts";
import { language } from "./ru/language.ts";
import { lines } from "./ru/lines.ts";
import { link } from "./ru/link.ts";
import { me } from "./ru/me.ts";
import { moderation } from "./ru/moderation.ts";
import { doubts } from "./ru/notation.ts";
import { owner } from "./ru/owner.ts";
import { playNow } from "./ru/play_now.ts";
import { review } from "./ru/review.ts";
import { rooms } from "./ru/rooms.ts";
import { tileSets } from "./ru/tile_sets.ts";
import { together } from "./ru/together.ts";
import { twists } from "./ru/twists.ts";
import { trainer } from "./ru/trainer.ts";

/** Every string that a player sees, in Russian. */
export const ru: Catalogue = {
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
