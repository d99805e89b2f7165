import { Hono } from "hono";
import { createGame } from "../core/play/create.ts";
import { PUZZLE_NAMES, type PuzzleName } from "../core/puzzles.ts";
import { CustomPage } from "../views/pages/custom.tsx";
import type { Env } from "./context.ts";
import { rejectedForm } from "./middleware/errors.tsx";
import { limit } from "./middleware/limits.ts";
import { enrolPlayer } from "./middleware/player.ts";
import { fieldsOf, formAs } from "./validators.ts";

/** The fields beside which the custom form can show an error. */
const FORM_FIELDS = ["rows", "cols", "kinds", "shift", "size", "colors", "seed", "board"];

/** Creating a game, from a button or from the custom form. */
export const customRoutes = new Hono<Env>().post("/games", limit("creating"), formAs(), async (c) => {
  const form = c.req.valid("form");
  try {
    return c.redirect(`/g/${await createGame(c.get("site"), await enrolPlayer(c), fieldsOf(form))}`, 303);
  } catch (error) {
    const rejected = rejectedForm(c, error, form), puzzle = customFormOf(form);
    if (!puzzle || !FORM_FIELDS.includes(rejected.refusal.field)) throw error;
    return c.render(<CustomPage puzzle={puzzle} rejected={rejected} />);
  }
});

for (const puzzle of PUZZLE_NAMES) {
  customRoutes.get(`/custom/${puzzle}`, (c) => c.render(<CustomPage puzzle={puzzle} />));
}

/** The custom form that sent these fields, and so can show them again. It always has one for a position. */
function customFormOf(form: URLSearchParams): PuzzleName | undefined {
  return form.has("board") ? PUZZLE_NAMES.find((puzzle) => puzzle === form.get("game")) : undefined;
}
