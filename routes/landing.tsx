import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import { LandingPage } from "../views/landing/page.tsx";
import { LANDING_NAMES } from "../views/landing/puzzles.ts";
import { CATALOGUES, LANGUAGES } from "../views/languages.ts";
import { landingPath, pathIn } from "../views/public_pages.ts";
import type { Env } from "./context.ts";
import { remember } from "./middleware/cookies.ts";

/** The address alone decides a landing page's language. As with `?lang=`, it is saved for a visitor who has none. */
export const landingRoutes = new Hono<Env>();

for (const language of LANGUAGES) {
  // People shorten an address to find the rest of a site.
  landingRoutes.get(`/${language.toLowerCase()}`, (c) => c.redirect(pathIn(language, "/"), 303));
  for (const name of LANDING_NAMES) {
    landingRoutes.get(landingPath(name, language), (c) => {
      c.set("ui", { ...c.get("ui"), language, t: CATALOGUES[language] });
      if (!getCookie(c, "lang")) remember(c, "lang", language);
      return c.render(<LandingPage name={name} />);
    });
  }
}
