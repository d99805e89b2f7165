import htmx from "htmx.org/dist/htmx.min.js" with { type: "text" };
import base from "../static/css/base.css" with { type: "text" };
import board from "../static/css/board.css" with { type: "text" };
import clock from "../static/css/clock.css" with { type: "text" };
import combo from "../static/css/combo.css" with { type: "text" };
import controls from "../static/css/controls.css" with { type: "text" };
import dark from "../static/css/dark.css" with { type: "text" };
import easy from "../static/css/easy.css" with { type: "text" };
import game from "../static/css/game.css" with { type: "text" };
import link from "../static/css/link.css" with { type: "text" };
import oversize from "../static/css/oversize.css" with { type: "text" };
import pages from "../static/css/pages.css" with { type: "text" };
import panels from "../static/css/panels.css" with { type: "text" };
import result from "../static/css/result.css" with { type: "text" };
import screens from "../static/css/screens.css" with { type: "text" };
import still from "../static/css/still.css" with { type: "text" };
import favicon from "../static/images/favicon.svg" with { type: "text" };
import icon192 from "../static/images/icon-192.png" with { type: "bytes" };
import icon512 from "../static/images/icon-512.png" with { type: "bytes" };
import icons from "../static/images/icons.svg" with { type: "text" };
import preview from "../static/images/preview.png" with { type: "bytes" };
import traditionalPreview from "../static/images/preview-traditional.png" with { type: "bytes" };
import scenery from "../static/images/scenery.svg" with { type: "text" };
import tunes from "../static/tunes.json" with { type: "text" };
import { type Asset, asset, styleSheet } from "./assets.ts";
import { fontsCss } from "./languages.ts";

const day = asset("day.svg", scenery);
const night = asset("night.svg", scenery.replace('class="day"', 'class="night"'));
const backdrop = ({ url }: Asset): string => `:root { --scenery: url("${url}"); }`;

/** The files that any page may need. */
export const FILES = {
  styles: styleSheet(
    "lian.css",
    backdrop(day),
    fontsCss(),
    base,
    controls,
    game,
    clock,
    panels,
    result,
    board,
    link,
    combo,
    screens,
  ),
  /** For every page but a game's. */
  pages: styleSheet("pages.css", pages),
  /** For a page whose board may be too large for the screen. */
  oversize: styleSheet("oversize.css", oversize),
  dark: styleSheet("dark.css", backdrop(night), dark),
  easy: styleSheet("easy.css", easy),
  still: styleSheet("still.css", still),
  htmx: asset("htmx.js", htmx),
  tunes: asset("tunes.json", tunes),
  icons: asset("icons.svg", icons),
  favicon: asset("favicon.svg", favicon),
  icon192: asset("icon-192.png", icon192),
  icon512: asset("icon-512.png", icon512),
  preview: asset("preview.png", preview),
  /** The same picture, with the seal's character in its Traditional form. */
  traditionalPreview: asset("preview-traditional.png", traditionalPreview),
  day,
  night,
} as const;
