import court from "../../static/css/court.css" with { type: "text" };
import lines from "../../static/css/lines.css" with { type: "text" };
import figures from "../../static/images/court.svg" with { type: "text" };
import { ballPicturesCss, plainBallsCss } from "../art/balls.ts";
import { type Asset, asset, styleSheet } from "../assets.ts";
import type { Settings } from "../ui.ts";

const courtPicture = `.court { --court: url("${asset("court.svg", figures).url}"); }`;

/** All of Lines' styles, with the balls that Settings has chosen. A page that shows only Link loads neither. */
export const LINES_SHEETS: Readonly<Record<Settings["balls"], Asset>> = {
  symbols: styleSheet("lines.css", lines, court, courtPicture, ballPicturesCss()),
  plain: styleSheet("plain-balls.css", lines, court, courtPicture, plainBallsCss()),
};
