import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { isEqual } from "../../core/base/equal.ts";
import { digestOf } from "../../core/base/ids.ts";
import type { PublicSetup } from "../../core/play/scene.ts";
import { formOf, modeOf, PUZZLE_NAMES, type PuzzleName } from "../../core/puzzles.ts";
import { isParty } from "../../core/rooms/room.ts";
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
      <Kinds scene={scene} />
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
        const all = {
          game: puzzle,
          ...fields,
          ...option && { [option]: current[option], ...kindFieldsOf(current) },
        };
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

/** Keeps the board and the time. A stage's shape belongs to plain races, so it gives way to the usual board. */
function Kinds({ scene }: { scene: RoomScene }): JSX.Element | null {
  const { t } = useUi(), { code, setup } = scene, kinds = OFFERS[setup.puzzle].kinds?.(t);
  if (!kinds || isParty(scene)) return null;
  const current = fieldsOfRace(setup), { kind: _, teams: __, ...board } = current;
  const kept = current.stage ? { game: current.game, seconds: current.seconds } : board;
  return (
    <div class="presets" role="group" aria-label={t.fields.kind}>
      <b>{t.fields.kind}</b>
      {kinds.map(({ label, fields }) => (
        <RoomForm code={code} action="set" fields={{ ...kept, ...fields }}>
          <button type="submit" class="button" aria-pressed={`${isEqual(fields, kindFieldsOf(current))}`}>
            {label}
          </button>
        </RoomForm>
      ))}
    </div>
  );
}

function kindFieldsOf({ kind, teams }: Record<string, string>): Record<string, string> {
  return { ...kind && { kind }, ...teams && { teams } };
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
  if (!shapes || !modeOf(setup).fields.includes("stage")) return null;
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
  const { raceOf, kind } = modeOf(setup);
  return { ...formOf({ ...setup, params: setup.options }), mode: raceOf!, ...kind && { kind } };
}
