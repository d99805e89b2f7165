import { Hono } from "hono";
import { type Fields, readChoice } from "../core/base/fields.ts";
import { profileOf } from "../core/players/lobby.ts";
import { cleanName, renamePlayer } from "../core/players/names.ts";
import { SettingsPage } from "../views/pages/settings.tsx";
import { LANGUAGES, SETTINGS } from "../views/ui.ts";
import { type Context, type Env, gamePathOf } from "./context.ts";
import { pauseGameLeft } from "./games.tsx";
import { remember } from "./middleware/cookies.ts";
import { rejectedForm } from "./middleware/errors.tsx";
import { enrolPlayer, playerOf } from "./middleware/player.ts";
import { fieldsOf, formAs } from "./validators.ts";

export const settingsRoutes = new Hono<Env>()
  .get("/settings", pauseGameLeft, async (c) => {
    const back = gamePathOf(c.req.query("back")), saved = c.req.query("saved") !== undefined;
    return c.render(<SettingsPage name={await savedName(c)} back={back} saved={saved} />);
  })
  // A field that is left out keeps its value. If one is bad, none is saved.
  .post("/settings", formAs(), async (c) => {
    const form = c.req.valid("form"), changed = changedFields(form);
    const back = gamePathOf(c.req.query("back"));
    const oldName = await savedName(c);
    try {
      const choices = readChoices(fieldsOf(changed));
      const name = changed.has("name") ? cleanName(changed.get("name")!) : oldName;
      if (name !== oldName) {
        c.get("limiter").count(c, "creating");
        await renamePlayer(c.get("site"), await enrolPlayer(c), name);
      }
      for (const [setting, value] of choices) remember(c, setting, value);
      return c.redirect(back ?? "/settings?saved", 303);
    } catch (error) {
      return c.render(<SettingsPage name={oldName} back={back} rejected={rejectedForm(c, error, form)} />);
    }
  });

async function savedName(c: Context): Promise<string> {
  return (await profileOf(c.get("site"), await playerOf(c))).name;
}

/** Our form says in `was` what it showed, so that an older tab brings back nothing that was changed since. */
function changedFields(form: URLSearchParams): URLSearchParams {
  const was = new URLSearchParams(form.get("was") ?? "");
  return new URLSearchParams([...form].filter(([name, value]) => was.get(name) !== value));
}

function readChoices(fields: Fields): [string, string][] {
  return Object.entries({ lang: LANGUAGES, ...SETTINGS }).flatMap(([setting, values]) => {
    const value = readChoice<string>(fields, setting, values);
    return value ? [[setting, value]] : [];
  });
}
