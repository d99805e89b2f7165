import css from "../../static/css/challenges.css" with { type: "text" };
import { styleSheet } from "../assets.ts";

export const CHALLENGES_SHEET = styleSheet("challenges.css", css);
