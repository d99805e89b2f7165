import { LANDING_NAMES } from "../../views/landing/puzzles.ts";
import { landingPath } from "../../views/public_pages.ts";
import type { ListedPage } from "../support/pages.ts";

export function pages(): ListedPage[] {
  return LANDING_NAMES.map((name) => ({
    name: `the landing page of ${name}`,
    path: (language) => landingPath(name, language),
  }));
}
