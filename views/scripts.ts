import attention from "../static/js/attention.js" with { type: "text" };
import delivery from "../static/js/delivery.js" with { type: "text" };
import dom from "../static/js/dom.js" with { type: "text" };
import expected from "../static/js/expected.js" with { type: "text" };
import keyboard from "../static/js/keyboard.js" with { type: "text" };
import main from "../static/js/main.js" with { type: "text" };
import naming from "../static/js/naming.js" with { type: "text" };
import oldBrowsers from "../static/js/old_browsers.js" with { type: "text" };
import outbox from "../static/js/outbox.js" with { type: "text" };
import ownBoard from "../static/js/own_board.js" with { type: "text" };
import page from "../static/js/page.js" with { type: "text" };
import queue from "../static/js/queue.js" with { type: "text" };
import resend from "../static/js/resend.js" with { type: "text" };
import room from "../static/js/room.js" with { type: "text" };
import sound from "../static/js/sound.js" with { type: "text" };
import taps from "../static/js/taps.js" with { type: "text" };
import zone from "../static/js/zone.js" with { type: "text" };
import { type Asset, folder } from "./assets.ts";

/** main.js and all that it imports. Pages preload them, which saves a round trip for each level of imports. */
const ON_EVERY_PAGE = {
  "attention.js": attention,
  "delivery.js": delivery,
  "dom.js": dom,
  "expected.js": expected,
  "keyboard.js": keyboard,
  "main.js": main,
  "naming.js": naming,
  "old_browsers.js": oldBrowsers,
  "outbox.js": outbox,
  "page.js": page,
  "queue.js": queue,
  "resend.js": resend,
  "taps.js": taps,
};

/** Only some pages name these, each in a `<script>` of its own. */
const ON_SOME_PAGES = {
  "own_board.js": ownBoard,
  "room.js": room,
  "sound.js": sound,
  "zone.js": zone,
};

/** Every module of static/js, served as it is written. */
export const SCRIPTS = folder("js", { ...ON_EVERY_PAGE, ...ON_SOME_PAGES });

export const PRELOADED_SCRIPTS: readonly Asset[] = Object.values(SCRIPTS)
  .filter(({ name }) => name in ON_EVERY_PAGE && name !== "main.js");
