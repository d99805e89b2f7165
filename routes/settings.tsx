import { Hono } from "hono";
import { deleteCookie, getCookie } from "hono/cookie";
import { type Fields, readChoice, readSwitch, readZone, requireChoice } from "../core/base/fields.ts";
import { cleanName, saveOwnName } from "../core/players/names.ts";
import { profileOf } from "../core/players/profile.ts";
import { requireEarned } from "../core/players/puzzles.ts";
import { saveZone } from "../core/players/zone.ts";
import { languageServing } from "../views/languages.ts";
import { SettingsPage } from "../views/pages/settings.tsx";
import { SoundButton } from "../views/parts/sound.tsx";
import { LANGUAGES, SETTINGS, type Settings } from "../views/ui.ts";
import { type Env, isHtmx } from "./context.ts";
import { remember } from "./middleware/cookies.ts";
import { rejectedForm } from "./middleware/errors.tsx";
import { pauseGameLeft } from "./middleware/pause.ts";
import { enrolPlayer, viewerOf } from "./middleware/player.ts";
import { fieldsOf, formAs } from "./validators.ts";
import { backOf } from "./way_back.ts";

/** A cookie that says that muting turned the music off, so that unmuting brings it back. */
const MUTED_MUSIC = "muted-music";

export const settingsRoutes = new Hono<Env>()
  .get("/settings", pauseGameLeft, async (c) => {
    const back = backOf(c);
    const kept = Object.keys(getCookie(c)).length > 0;
    const saved = c.req.query("saved") === undefined ? undefined : kept;
    const { name, badges } = await profileOf(c.get("site"), await viewerOf(c));
    return c.render(<SettingsPage name={name} badges={badges} back={back} saved={saved} />);
  })
  // A field that is left out keeps its value. If one is bad, none is saved.
  .post("/settings", formAs(), async (c) => {
    const form = c.req.valid("form"), changed = changedFields(form);
    const back = backOf(c);
    const { name: oldName, badges } = await profileOf(c.get("site"), await viewerOf(c));
    try {
      const language = languageServing(changed.get("lang"));
      if (language) changed.set("lang", language);
      const choices = readChoices(fieldsOf(changed));
      // A reward that is in use passes. A browser that was signed out has lost its stars, and can still save the rest.
      const tiles = new Map(choices).get("tiles");
      if (tiles && tiles !== c.get("ui").settings.tiles) requireEarned("tiles", tiles, badges);
      const zone = readZone(fieldsOf(changed), "zone");
      const name = changed.has("name") ? cleanName(changed.get("name")!) : oldName;
      if (name !== oldName || zone) {
        c.get("limiter").count(c, "creating");
        const site = c.get("site"), player = await enrolPlayer(c);
        if (name !== oldName) await saveOwnName(site, player, name);
        if (zone) await saveZone(site, player, zone);
      }
      if (zone) remember(c, "zone", zone);
      for (const [setting, value] of choices) remember(c, setting, value);
      if (changed.has("music") || changed.has("effects")) deleteCookie(c, MUTED_MUSIC);
      // Set some cookie even if nothing has changed, so that the next page can tell whether the browser keeps cookies.
      if (!c.req.header("cookie") && choices.length === 0) remember(c, "theme", c.get("ui").settings.theme);
      return c.redirect(back ?? "/settings?saved", 303);
    } catch (error) {
      return c.render(
        <SettingsPage name={oldName} badges={badges} back={back} rejected={rejectedForm(c, error, form)} />,
      );
    }
  })
  .post("/settings/sound", formAs(readSound), (c) => {
    const { effects, withMusic } = c.req.valid("form"), ui = c.get("ui");
    const hasMusic = withMusic || ui.settings.music === "on" || getCookie(c, MUTED_MUSIC) === "on";
    const sound = { effects, music: hasMusic ? effects : "off" } as const;
    remember(c, MUTED_MUSIC, hasMusic && effects === "off" ? "on" : "off");
    const back = backOf(c) ?? "/";
    for (const [setting, value] of Object.entries(sound)) remember(c, setting, value);
    if (!isHtmx(c)) return c.redirect(back, 303);
    c.set("ui", { ...ui, settings: { ...ui.settings, ...sound } });
    return c.render(<SoundButton back={back} withScript />);
  });

function readSound(form: URLSearchParams): { effects: Settings["effects"]; withMusic: boolean } {
  const fields = fieldsOf(form), effects = requireChoice(fields, "sound", SETTINGS.effects);
  return { effects, withMusic: readSwitch(fields, "music") };
}

/**
 * The fields that differ from what the form showed, which it sends in `was`. So saving in an old tab does not undo
 * newer settings.
 */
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
