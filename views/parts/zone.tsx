import type { JSX } from "hono/jsx/jsx-runtime";
import { placeZones, UTC } from "../../core/base/zones.ts";
import { SCRIPTS } from "../scripts.ts";
import { CATALOGUES, type Language, useUi } from "../ui.ts";
import { faultAttributes, FieldError, type Rejected } from "./forms.tsx";

/** Asks for the browser's time zone until one is known. A `dated` page then loads again, to show its dates in it. */
export function ZoneScript({ dated }: { dated?: boolean }): JSX.Element | null {
  return useUi().hasZone
    ? null
    : <script src={SCRIPTS["zone.js"].url} data-dated={dated ? "" : undefined}></script>;
}

export function ZoneField({ rejected }: { rejected?: Rejected }): JSX.Element {
  const { t, language, zone } = useUi(), places = placesIn(language);
  const typed = rejected?.typed.get("zone"),
    chosen = places.find((place) => place.zone === typed)?.zone ?? zone;
  const unlisted = new Set([UTC, zone].filter((name) => !places.some((place) => place.zone === name)));
  const option = (value: string, label = value): JSX.Element => (
    <option value={value} selected={value === chosen}>{label}</option>
  );
  return (
    <>
      <label class="field">
        <b>{t.fields.zone}</b> <small>{t.settings.zone}</small>
        <select id="zone" name="zone" {...faultAttributes("zone", rejected)}>
          {[...unlisted].map((name) => option(name))}
          {places.map(({ zone, label }) => option(zone, label))}
        </select>
      </label>
      <FieldError name="zone" rejected={rejected} />
    </>
  );
}

interface Place {
  readonly zone: string;
  readonly label: string;
}

/** Naming 400 zones takes as many formatters, so each language's list is made once. */
const placesByLanguage: Partial<Record<Language, readonly Place[]>> = {};

/** Sorted by label, so that typing the first letters finds a place. */
function placesIn(language: Language): readonly Place[] {
  return placesByLanguage[language] ??= placeZones().map((zone) => {
    const parts = new Intl.DateTimeFormat(language, { timeZone: zone, timeZoneName: "longGeneric" })
      .formatToParts();
    const city = zone.split("/").at(-1)!.replaceAll("_", " ");
    const name = parts.find(({ type }) => type === "timeZoneName")!.value;
    return { zone, label: CATALOGUES[language].settings.place(city, name) };
  }).sort((a, b) => a.label.localeCompare(b.label, language));
}
