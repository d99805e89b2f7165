import css from "../../static/css/me.css" with { type: "text" };
import { styleSheet } from "../assets.ts";

export const ME_SHEET = styleSheet("me.css", css);
