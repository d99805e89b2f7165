import type { JSX } from "hono/jsx/jsx-runtime";
import { PACES } from "../../core/rooms/records.ts";
import type { RoomScene, SeatScene } from "../../core/rooms/scene.ts";
import { faultAttributes, FieldError, type Rejected } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { FriendsEntry } from "./entry.tsx";
import { RoomForm } from "./form.tsx";
import { isUnderWay } from "./seats.tsx";
import { RaceSettings } from "./settings.tsx";

export interface NameProps {
  scene: RoomScene;
  /** The player's own name, to offer when they sit down. */
  name: string;
  rejected?: Rejected;
}

/** The one thing to do next: sit down, or get ready. */
export function NextStep(props: NameProps): JSX.Element {
  const { scene } = props, { own, full } = scene;
  return (
    <div id="next-step" class="next-step">
      {!isUnderWay(scene) &&
        (own ? <Readiness {...props} own={own} /> : full ? <FriendsEntry /> : <NameForm {...props} />)}
    </div>
  );
}

/** All else that someone with a seat can do between rounds. */
export function Arrangements(props: NameProps): JSX.Element {
  const { actions } = useUi().t.rooms, { scene } = props, { code, own } = scene;
  return (
    <div id="arrangements" class="arrangements">
      {own && !isUnderWay(scene) && (
        <>
          {own.host && <RaceSettings scene={scene} />}
          <section class="card">
            {own.name && <NameForm {...props} />}
            <RoomForm code={code} action="leave">
              <button type="submit" class="button">
                <Icon name="leave" /> {actions.leave}
              </button>
            </RoomForm>
          </section>
        </>
      )}
    </div>
  );
}

export function Computers({ scene }: { scene: RoomScene }): JSX.Element {
  const { actions, paces } = useUi().t.rooms, { code, own, full } = scene;
  return (
    <div id="computers" class="bare">
      {own?.host && !full && !isUnderWay(scene) && (
        <RoomForm code={code} action="add" class="presets computers">
          <b>{actions.add}</b>
          {PACES.map((pace) => (
            <button
              type="submit"
              name="pace"
              value={pace}
              class="button"
              aria-label={`${actions.add}: ${paces[pace]}`}
            >
              {paces[pace]}
            </button>
          ))}
        </RoomForm>
      )}
    </div>
  );
}

function Readiness({ own, ...props }: NameProps & { own: SeatScene }): JSX.Element {
  const { actions } = useUi().t.rooms,
    { code, seats, mayTakeOver } = props.scene,
    others = seats.filter((seat) => seat !== own);
  const mayStart = own.host && others.some(({ ready }) => ready) && others.some(({ ready }) => !ready);
  return (
    <>
      {!own.name && <NameForm {...props} />}
      {/* A name that was typed and not saved is not lost. */}
      <RoomForm code={code} action={own.ready ? "wait" : "ready"} include={own.name ? undefined : "#name"}>
        <button id="ready" type="submit" class={own.ready ? "button large" : "button primary large"}>
          {own.ready ? actions.wait : own.racer ? actions.rematch : actions.ready}
        </button>
      </RoomForm>
      {mayTakeOver && (
        <RoomForm code={code} action="host">
          <button id="take-over" type="submit" class="button">{actions.takeOver}</button>
        </RoomForm>
      )}
      {mayStart && (
        <RoomForm code={code} action="start">
          <button id="start" type="submit" class="button">{actions.start}</button>
        </RoomForm>
      )}
    </>
  );
}

/** It seats a guest, and renames someone who has a seat. */
function NameForm({ scene: { code, own }, name, rejected }: NameProps): JSX.Element {
  const { actions } = useUi().t.rooms;
  return (
    <>
      <RoomForm code={code} action="join" class="beside">
        <input
          id="name"
          name="name"
          value={rejected?.typed.get("name") ?? own?.name ?? name}
          placeholder={actions.name}
          aria-label={actions.name}
          autocomplete="nickname"
          enterkeyhint="go"
          {...faultAttributes("name", rejected)}
        />
        <button type="submit" class={own ? "button" : "button primary"}>
          {own ? actions.rename : actions.join}
        </button>
      </RoomForm>
      <FieldError name="name" rejected={rejected} />
    </>
  );
}
