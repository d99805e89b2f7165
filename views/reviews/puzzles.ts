import type { PuzzleName } from "../../core/puzzles.ts";
import { linesCoach } from "../lines/review.tsx";
import { linkCoach } from "../link/review.tsx";
import type { Coach } from "./coach.ts";

export const COACHES: Readonly<Record<PuzzleName, Coach>> = { link: linkCoach, lines: linesCoach };
