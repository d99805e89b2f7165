import type { JSX } from "hono/jsx/jsx-runtime";
import { SEAT_LIMITS, SERIES_LENGTHS, USUAL_SEATS } from "../../core/rooms/options.ts";
import { modeOf } from "../../core/puzzles.ts";
import { isParty } from "../../core/rooms/room.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { useUi } from "../ui.ts";
import { RoomForm, Select } from "./form.tsx";
import { HostTools } from "./host.tsx";
import { ShapeChoice } from "./settings.tsx";

/** The host's less usual choices. They are folded away, since a room with friends needs none of them. */
export function MoreOptions({ scene }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi(), words = t.rooms.party.options, { code, options } = scene;
  const { mostSeats } = modeOf(scene.setup);
  return (
    <details id="more-options" class="more-options">
      <summary>{words.title}</summary>
      <RoomForm code={code} action="options" class="options">
        <div class="beside">
          <label for="option-seats">{t.fields.seats}</label>
          <input
            id="option-seats"
            name="seats"
            inputmode="numeric"
            size={3}
            value={`${options.seats}`}
            aria-describedby="seats-note"
          />
          <small id="seats-note" class="muted">
            {mostSeats
              ? words.fewSeats(SEAT_LIMITS.min, mostSeats)
              : words.seats(SEAT_LIMITS.min, SEAT_LIMITS.max, USUAL_SEATS)}
          </small>
        </div>
        <Choice name="rounds" choices={SERIES_LENGTHS.map((n) => [n, n])} chosen={`${options.rounds}`} />
        <Choice name="names" choices={Object.entries(words.names)} chosen={options.names} />
        <Choice name="play" choices={Object.entries(words.play)} chosen={options.play ? "on" : "off"} />
        <button id="apply-options" type="submit" class="button">{t.rooms.settings.apply}</button>
      </RoomForm>
      <ShapeChoice scene={scene} />
      {!isParty(scene) && <HostTools scene={scene} />}
    </details>
  );
}

interface ChoiceProps {
  name: "rounds" | "names" | "play";
  choices: readonly (readonly [value: string, words: string])[];
  chosen: string;
}

function Choice(props: ChoiceProps): JSX.Element {
  return (
    <div class="beside">
      <Select id={`option-${props.name}`} label={useUi().t.fields[props.name]} {...props} />
    </div>
  );
}
