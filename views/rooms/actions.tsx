import type { JSX } from "hono/jsx/jsx-runtime";
import { PACES } from "../../core/match/paces.ts";
import { isPlayNow } from "../../core/rooms/room.ts";
import type { RoomScene, SeatScene } from "../../core/rooms/scene.ts";
import { ChallengeButton } from "../challenges/actions.tsx";
import { faultAttributes, FieldError, HiddenFields, type Rejected } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { PlayNowStep } from "../play_now/room.tsx";
import { ReviewLink } from "../reviews/button.tsx";
import { useUi } from "../ui.ts";
import { FriendsEntry } from "./entry.tsx";
import { RoomForm } from "./form.tsx";
import { isUnderWay } from "./seats.tsx";
import { RaceSettings, setupToken } from "./settings.tsx";

export interface NameProps {
  scene: RoomScene;
  /** The player's own name, to offer when they sit down. */
  name: string;
  rejected?: Rejected;
}

/** What to do next: sit down, get ready, or stop watching. */
export function NextStep(props: NameProps): JSX.Element {
  const { scene } = props, { own, full } = scene;
  return (
    <div id="next-step" class="next-step">
      {isPlayNow(scene)
        ? <PlayNowStep scene={scene} />
        : isUnderWay(scene)
        ? <WaysOut scene={scene} />
        : own
        ? <Readiness {...props} own={own} />
        : full
        ? <FriendsEntry />
        : <NameForm {...props} />}
    </div>
  );
}

/** All else that someone with a seat can do between rounds. */
export function Arrangements({ scene }: { scene: RoomScene }): JSX.Element {
  const { code, own } = scene;
  return (
    <div id="arrangements" class="arrangements">
      {own && !isUnderWay(scene) && !isPlayNow(scene) && (
        <>
          {own.host && <RaceSettings scene={scene} />}
          <section class="card">
            <Leave code={code} />
          </section>
        </>
      )}
    </div>
  );
}

/** Above the seats, and with "Start" last, so that a new seat moves nothing else under the finger that added it. */
export function HostActions({ scene }: { scene: RoomScene }): JSX.Element {
  const { code, own, seats } = scene, others = seats.filter((seat) => seat !== own);
  // With everyone else ready, the host's own Ready starts the round, unless they pressed it before adding computers.
  const waits = others.some(({ ready }) => !ready), { actions } = useUi().t.rooms;
  const mayStart = others.some(({ ready }) => ready) && (waits || own?.ready);
  return (
    <div id="host-actions" class="bare">
      {own?.host && !isUnderWay(scene) && (
        <>
          <Computers scene={scene} />
          {mayStart && (
            <RoomForm code={code} action="start">
              <button id="start" type="submit" class={waits ? "button" : "button primary"}>
                {waits ? actions.start : actions.startNow}
              </button>
            </RoomForm>
          )}
        </>
      )}
    </div>
  );
}

function Computers({ scene: { code, full } }: { scene: RoomScene }): JSX.Element {
  const { actions, paces } = useUi().t.rooms;
  return (
    <RoomForm code={code} action="add" class="presets computers">
      <b>{actions.add}</b>
      {PACES.map((pace) => [
        <br />,
        <button
          type="submit"
          name="pace"
          value={pace}
          class="button"
          aria-label={`${actions.add}: ${paces[pace]}`}
          disabled={full}
        >
          {paces[pace]}
        </button>,
      ])}
    </RoomForm>
  );
}

function Readiness({ own, ...props }: NameProps & { own: SeatScene }): JSX.Element {
  const { actions } = useUi().t.rooms, { code, setup, mayTakeOver } = props.scene;
  return (
    <>
      {/* One form, so that a name that was typed and not saved is not lost. */}
      <RoomForm code={code} fields={{ shown: setupToken(setup) }}>
        <NameField {...props} />
        <button
          id="ready"
          type="submit"
          name="do"
          value={own.ready ? "wait" : "ready"}
          class={own.ready ? "button large" : "button primary large"}
        >
          {own.ready ? actions.wait : own.racer ? actions.rematch : actions.ready}
        </button>
      </RoomForm>
      {mayTakeOver && (
        <RoomForm code={code} action="host">
          <button id="take-over" type="submit" class="button">{actions.takeOver}</button>
        </RoomForm>
      )}
      <OwnRound scene={props.scene} />
    </>
  );
}

/** What the visitor can do with their game of the last round. Its replay is beside their seat. */
function OwnRound({ scene: { own } }: { scene: RoomScene }): JSX.Element | null {
  const replay = own?.racer?.progress.replay;
  if (!replay) return null;
  return (
    <div class="choices">
      <ReviewLink replay={replay} /> <ChallengeButton replay={replay} />
    </div>
  );
}

/** For someone with a seat who only watches. A racer has their game's Resign. */
function WaysOut({ scene: { code, own, maySkip } }: { scene: RoomScene }): JSX.Element | null {
  const { actions } = useUi().t.rooms;
  if (!own || own.racer?.progress.finishedAt === null) return null;
  return (
    <div class="choices">
      {maySkip && (
        <RoomForm code={code} action="skip">
          <button id="skip" type="submit" class="button primary">{actions.skip}</button>
        </RoomForm>
      )}
      <Leave code={code} />
    </div>
  );
}

function Leave({ code }: { code: string }): JSX.Element {
  return (
    <RoomForm code={code} action="leave">
      <button type="submit" class="button">
        <Icon name="leave" /> {useUi().t.rooms.actions.leave}
      </button>
    </RoomForm>
  );
}

function NameForm(props: NameProps): JSX.Element {
  return (
    <RoomForm code={props.scene.code}>
      <NameField {...props} />
    </RoomForm>
  );
}

/** It seats a guest, and renames someone who has a seat. */
function NameField({ scene: { own }, name: playerName, rejected }: NameProps): JSX.Element {
  const { actions } = useUi().t.rooms;
  const name = own?.kind === "person" ? own.name : playerName;
  // Without the script, the page of someone who is ready reloads by itself, and would lose what they type.
  const fixed = own?.ready && !rejected;
  return (
    <>
      <HiddenFields fields={{ was: name }} />
      <div class="beside">
        <input
          id="name"
          name="name"
          value={rejected?.typed.get("name") ?? name}
          placeholder={actions.name}
          aria-label={actions.name}
          autocomplete="nickname"
          enterkeyhint="go"
          disabled={fixed}
          {...faultAttributes("name", rejected)}
        />
        <button
          type="submit"
          name="do"
          value="join"
          class={own ? "button" : "button primary"}
          disabled={fixed}
        >
          {own ? actions.rename : actions.join}
        </button>
      </div>
      <FieldError name="name" rejected={rejected} />
    </>
  );
}
