import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { digestOf } from "../../core/base/ids.ts";
import type { PublicSetup } from "../../core/play/scene.ts";
import { formOf, modeOf, PUZZLE_NAMES, type PuzzleName } from "../../core/puzzles.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { useUi } from "../ui.ts";
import { RoomForm, Select } from "./form.tsx";
import { OFFERS } from "./puzzles.ts";

/** The host's choice of the next round's game. */
export function RaceSettings({ scene, children }: { scene: RoomScene; children: Child }): JSX.Element {
  return (
    <section class="card race-settings">
      <h2>{useUi().t.rooms.settings.title}</h2>
      {PUZZLE_NAMES.map((puzzle) => <Presets scene={scene} puzzle={puzzle} />)}
      <Option scene={scene} />
      {children}
    </section>
  );
}

function Presets({ scene: { code, setup }, puzzle }: { scene: RoomScene; puzzle: PuzzleName }): JSX.Element {
  const { t } = useUi(), offer = OFFERS[puzzle], current = fieldsOfRace(setup);
  const option = setup.puzzle === puzzle && offer.option?.(t).name;
  return (
    <div class="presets" role="group" aria-label={t[puzzle].name}>
      <b>{t[puzzle].name}</b>
      {offer.presets(t).map(({ label, fields }) => {
        const all = { game: puzzle, ...fields, ...option && { [option]: current[option] } };
        const chosen = !current.stage &&
          Object.entries(all).every(([name, value]) => current[name] === value);
        return (
          <RoomForm code={code} action="set" fields={all}>
            <button type="submit" class="button" aria-pressed={`${chosen}`}>
              {label} <small>{t.rooms.seconds(Number(fields.seconds))}</small>
            </button>
          </RoomForm>
        );
      })}
    </div>
  );
}

function Option({ scene: { code, setup } }: { scene: RoomScene }): JSX.Element | null {
  const { t } = useUi(), option = OFFERS[setup.puzzle].option?.(t);
  if (!option || setup.options.stage) return null;
  const { [option.name]: chosen, ...others } = fieldsOfRace(setup);
  return (
    <RoomForm code={code} action="set" fields={others} class="beside" trigger="change">
      <Select id="race-option" {...option} chosen={chosen} />
      <button type="submit" class="button unscripted">{t.rooms.settings.apply}</button>
    </RoomForm>
  );
}

/** A shape brings its own size and kinds, so only the race's time is kept. */
export function ShapeChoice({ scene: { code, setup } }: { scene: RoomScene }): JSX.Element | null {
  const { t } = useUi(), { shape, apply } = t.rooms.settings, shapes = OFFERS[setup.puzzle].shapes?.(t);
  if (!shapes) return null;
  const { game, seconds, stage = "" } = fieldsOfRace(setup);
  return (
    <RoomForm code={code} action="set" fields={{ game, seconds }} class="beside" trigger="change">
      <Select id="race-shape" name="stage" label={shape} choices={shapes} chosen={stage} />
      <button type="submit" class="button unscripted">{apply}</button>
    </RoomForm>
  );
}

/** Names a race, so that a press of Ready can say which one its page showed. */
export function setupToken(setup: PublicSetup): string {
  return digestOf(JSON.stringify(Object.entries(fieldsOfRace(setup)).sort()));
}

/** The fields that ask a room for this race. */
function fieldsOfRace(setup: PublicSetup): Record<string, string> {
  return { ...formOf({ ...setup, params: setup.options }), mode: modeOf(setup).raceOf! };
}
