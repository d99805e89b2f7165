import css from "../../static/css/trainer.css" with { type: "text" };
import { styleSheet } from "../assets.ts";

export const TRAINER_SHEET = styleSheet("trainer.css", css);
