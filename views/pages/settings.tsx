import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Badges } from "../../core/base/puzzle.ts";
import { VERSION } from "../../core/base/version.ts";
import { MAX_NAME_LENGTH } from "../../core/players/names.ts";
import { isReward } from "../../core/players/puzzles.ts";
import { EASY_LINK } from "../menu/easy_link.ts";
import { Copyable, faultAttributes, FieldError, type Rejected } from "../parts/forms.tsx";
import { sharedAddress } from "../parts/link_preview.tsx";
import { Page } from "../parts/page.tsx";
import { ZoneField } from "../parts/zone.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { CATALOGUES, LANGUAGES, SETTING_NAMES, type SettingName, SETTINGS, useUi } from "../ui.ts";
import { leadingBack } from "../urls.ts";
import { AboutLink } from "./about.tsx";

const REWARDS = Object.values(PRESENTERS).flatMap(({ rewards }) => rewards ?? []);

interface SettingsProps {
  name: string;
  badges: Badges;
  /** The game or the shared board's room from which the player came. */
  back?: string;
  /** After Save: whether the browser has kept the cookies. */
  saved?: boolean;
  rejected?: Rejected;
}

export function SettingsPage({ name, badges, back, saved, rejected }: SettingsProps): JSX.Element {
  const { t, language, settings, zone } = useUi();
  const words = t.settings;
  const here = leadingBack("/settings", back);
  const typed = rejected?.typed;
  // A refused choice has no button that could be checked, so the saved one is shown.
  const chosen = (setting: SettingName): string =>
    rejected?.refusal?.field !== setting && typed?.get(setting) || settings[setting];
  return (
    <Page title={words.title} here={here} back={back} sheets={REWARDS.map(({ sheet }) => sheet)} dated>
      <form class="card" method="post" action={here}>
        <FieldError unless={["zone", "name"]} rejected={rejected} />
        <input
          type="hidden"
          name="was"
          value={typed?.get("was") ?? `${new URLSearchParams({ lang: language, ...settings, zone, name })}`}
        />
        {saved && <p class="saved" role="status">{words.saved}</p>}
        {saved === false && <p class="field-error" role="alert">{words.noCookies}</p>}
        <Choice
          name="lang"
          legend={t.fields.lang}
          chosen={typed?.get("lang") ?? language}
          options={LANGUAGES.map((language) => [language, CATALOGUES[language].language.name, language])}
        />
        {SETTING_NAMES.map((setting) => (
          <>
            <Choice
              name={setting}
              legend={t.fields[setting]}
              chosen={chosen(setting)}
              options={inDisplayOrder(SETTINGS[setting])
                .flatMap((value) => isReward(value) ? [] : [[value, words.values[value]]])}
            >
              {REWARDS.filter((rewards) => rewards.setting === setting)
                .map(({ Choices }) => <Choices chosen={chosen(setting)} badges={badges} />)}
            </Choice>
            {setting === "easy" && <EasyLink />}
          </>
        ))}
        <ZoneField rejected={rejected} />
        <label class="field">
          <b>{t.fields.name}</b> <small>{words.name(MAX_NAME_LENGTH)}</small>
          <input
            name="name"
            value={typed?.get("name") ?? name}
            autocomplete="nickname"
            {...faultAttributes("name", rejected)}
          />
        </label>
        <FieldError name="name" rejected={rejected} />
        <button type="submit" class="button primary large">{back ? words.saveAndReturn : words.save}</button>
        <AboutLink />
        <p id="version" class="muted">{words.version(VERSION)}</p>
      </form>
    </Page>
  );
}

/** A link to send to someone who would not find this page. */
function EasyLink(): JSX.Element {
  const ui = useUi();
  return (
    <div id="easy-link" class="field">
      <small>{ui.t.easy.send}</small>
      <div>
        <Copyable text={sharedAddress(ui, EASY_LINK)} />
      </div>
    </div>
  );
}

/** Off comes before On, whichever is the default. */
function inDisplayOrder<Value extends string>(values: readonly Value[]): Value[] {
  return values.toSorted((a, b) => Number(b === "off") - Number(a === "off"));
}

interface ChoiceProps {
  name: string;
  legend: string;
  chosen: string;
  options: readonly (readonly [value: string, label: string, language?: string])[];
  /** More radio buttons of the same group. */
  children?: Child;
}

function Choice({ name, legend, chosen, options, children }: ChoiceProps): JSX.Element {
  return (
    <div class="choice" role="radiogroup" aria-labelledby={`${name}-label`}>
      <b id={`${name}-label`}>{legend}</b>{" "}
      <span class="segments">
        {options.map(([value, label, language]) => (
          <label>
            <input type="radio" name={name} value={value} checked={value === chosen} />{" "}
            <span lang={language}>{label}</span>
            {" "}
          </label>
        ))}
      </span>
      {children}
    </div>
  );
}
