import type { JSX } from "hono/jsx/jsx-runtime";
import { RecentMap } from "../../core/base/recent.ts";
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
  const option = (value: string, label: string): JSX.Element => (
    <option value={value} selected={value === chosen}>{label}</option>
  );
  return (
    <>
      <label class="field">
        <b>{t.fields.zone}</b> <small>{t.settings.zone}</small>
        <select id="zone" name="zone" {...faultAttributes("zone", rejected)}>
          {[...unlisted].map((name) => option(name, zoneName(language, name)))}
          {places.map(({ zone, label }) => option(zone, label))}
        </select>
      </label>
      <FieldError name="zone" rejected={rejected} />
    </>
  );
}

const NAMES_KEPT = 1000;
const zoneNames = new RecentMap<string, string>(NAMES_KEPT);

/** Such as "China Standard Time". A formatter is slow to make, so each name is kept. */
export function zoneName(language: Language, timeZone: string): string {
  const key = `${language} ${timeZone}`;
  if (!zoneNames.has(key)) {
    // A generic name holds all year round. UTC has none.
    const timeZoneName = timeZone === UTC ? "long" : "longGeneric";
    const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName }).formatToParts();
    zoneNames.set(key, parts.find(({ type }) => type === "timeZoneName")!.value);
  }
  return zoneNames.get(key)!;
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
    const city = zone.split("/").at(-1)!.replaceAll("_", " ");
    return { zone, label: CATALOGUES[language].settings.place(city, zoneName(language, zone)) };
  }).sort((a, b) => a.label.localeCompare(b.label, language));
}
