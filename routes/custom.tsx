import { Hono } from "hono";
import { readChoice } from "../core/base/fields.ts";
import { Refusal } from "../core/base/refusal.ts";
import { createGame } from "../core/play/create.ts";
import { customFields, customMode, previewOf } from "../core/play/custom.ts";
import { PUZZLE_NAMES, type PuzzleName, PUZZLES } from "../core/puzzles.ts";
import { CustomPage, type CustomProps, customUrl, Preview } from "../views/pages/custom.tsx";
import { switchingTo } from "../views/parts/language_picker.tsx";
import { LANGUAGES } from "../views/ui.ts";
import { type Env, isHtmx } from "./context.ts";
import { rememberCasualSize } from "./link.tsx";
import { rejectedForm } from "./middleware/errors.tsx";
import { languageOfReferrer } from "./middleware/language.ts";
import { limit } from "./middleware/limits.ts";
import { enrolPlayer } from "./middleware/player.ts";
import { fieldsOf, formAs, queryAs } from "./validators.ts";

/** Creating a game, from a button or from the custom form. */
export const customRoutes = new Hono<Env>().post("/games", limit("creating"), formAs(), async (c) => {
  const form = c.req.valid("form");
  try {
    const player = await enrolPlayer(c), fields = fieldsOf(form);
    const id = await createGame(c.get("site"), player, fields, c.get("ui").zone);
    rememberCasualSize(c, fields);
    // A landing page's button adds `?lang=` and `keep`, so that the game goes on in that page's language.
    const switches = c.req.query("keep") !== undefined;
    return c.redirect(switches ? switchingTo(c.get("ui").language, `/g/${id}`) : `/g/${id}`, 303);
  } catch (error) {
    const rejected = rejectedForm(c, error, form);
    const puzzle = PUZZLE_NAMES.find((puzzle) => fitsCustomForm(puzzle, form, rejected.refusal!.field));
    if (!puzzle) throw error;
    const response = await c.render(<CustomPage puzzle={puzzle} filled={rejected} />);
    // Let the browser keep this page. Otherwise Back cannot return to it, since it answers a post.
    response.headers.set("Cache-Control", "private, no-cache");
    return response;
  }
});

// The address holds what has been typed, so it outlasts Back, a reload and the language switch.
for (const puzzle of PUZZLE_NAMES) {
  customRoutes.get(`/custom/${puzzle}`, queryAs((fields) => fields), (c) => {
    const query = c.req.valid("query"), language = readChoice(query, "switch", LANGUAGES);
    const typed = new Map([...query].filter(([name]) => customFields(puzzle).includes(name)));
    if (language) return c.redirect(switchingTo(language, customUrl(puzzle, typed)), 303);
    if (!isHtmx(c)) return c.render(<CustomPage {...checked(puzzle, typed)} />);
    c.header("HX-Replace-Url", customUrl(puzzle, typed, languageOfReferrer(c)));
    return c.render(<Preview {...checked(puzzle, typed)} live />);
  });
}

function checked(puzzle: PuzzleName, typed: ReadonlyMap<string, string>): CustomProps {
  try {
    return { puzzle, filled: { typed }, view: previewOf(puzzle, typed) };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return { puzzle, filled: { typed, refusal } };
  }
}

/** Whether a puzzle's form can show this post again, with the error beside its field. */
function fitsCustomForm(puzzle: PuzzleName, form: URLSearchParams, refused: string): boolean {
  const { modes, typedMode } = PUZZLES[puzzle];
  const mode = form.has("board") && typedMode?.name || form.get("mode") || modes[0].name;
  return form.get("game") === puzzle && customFields(puzzle).includes(refused) &&
    mode === customMode(puzzle).name;
}
