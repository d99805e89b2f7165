import type { PuzzleName } from "../../core/puzzles.ts";
import { linesOffer } from "./lines.ts";
import { linkOffer } from "./link.tsx";
import type { Offer } from "./offer.ts";

export const OFFERS: Readonly<Record<PuzzleName, Offer>> = { link: linkOffer, lines: linesOffer };
