import type { JSX } from "hono/jsx/jsx-runtime";
import { isParty, isPlayNow } from "../../core/rooms/room.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { isUnderWay, type SeatScene } from "../../core/rooms/shared_scene.ts";
import { TeamChoice } from "../battle/room.tsx";
import { ChallengeButton } from "../challenges/actions.tsx";
import { faultAttributes, FieldError, HiddenFields, type Rejected } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { PlayNowStep } from "../play_now/room.tsx";
import { ReviewLink } from "../reviews/button.tsx";
import { useUi } from "../ui.ts";
import { FriendsEntry } from "./entry.tsx";
import { RoomForm } from "./form.tsx";
import { MoreOptions } from "./options.tsx";
import { RaceSettings, setupToken } from "./settings.tsx";
import { nameOf } from "./words.ts";

export interface NameProps {
  scene: RoomScene;
  /** The player's own name, to offer when they sit down. */
  name: string;
  rejected?: Rejected;
}

/** What to do next: sit down, get ready, or stop watching. */
export function NextStep(props: NameProps): JSX.Element {
  const { scene } = props;
  return (
    <div id="next-step" class="next-step">
      {isPlayNow(scene)
        ? <PlayNowStep scene={scene} />
        : isUnderWay(scene)
        ? <InRound {...props} />
        : <InLobby {...props} />}
    </div>
  );
}

function InLobby(props: NameProps): JSX.Element | null {
  const { scene } = props, { own, isHost, obstacle } = scene;
  if (!own) return isHost ? null : obstacle ? <FriendsEntry /> : <NameForm {...props} />;
  if (!isParty(scene)) return <Readiness {...props} own={own} />;
  return (
    <>
      <NameForm {...props} />
      <OwnRound scene={scene} />
    </>
  );
}

function InRound(props: NameProps): JSX.Element | null {
  const { scene } = props, { own, code } = scene;
  if (!mayEnter(scene)) return <WaysOut scene={scene} />;
  if (!own) return <NameForm {...props} />;
  return (
    <RoomForm code={code} action="join">
      <button id="enter" type="submit" class="button primary large">{useUi().t.rooms.party.enter}</button>
    </RoomForm>
  );
}

/**
 * Whether the visitor is offered a party's running round. Nobody gets a second game in it, and a host without a seat
 * has chosen not to race.
 */
export function mayEnter({ round, own, isHost, obstacle, hasRaced }: RoomScene): boolean {
  return round?.takesLatecomers === true && (own ? !own.racer : !isHost && !obstacle && !hasRaced);
}

/** All else that someone with a seat can do between rounds. */
export function Arrangements({ scene }: { scene: RoomScene }): JSX.Element {
  const { code, own, isHost } = scene, isBetweenRounds = !isUnderWay(scene) && !isPlayNow(scene);
  return (
    <div id="arrangements" class="arrangements">
      {isBetweenRounds && isHost && (
        <RaceSettings scene={scene}>
          <MoreOptions scene={scene} />
        </RaceSettings>
      )}
      {isBetweenRounds && own && (
        <section class="card">
          <Leave code={code} />
        </section>
      )}
    </div>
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
      <TeamChoice scene={props.scene} />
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

/** For the host, or someone with a seat, who only watches. A racer has their game's Resign. */
function WaysOut({ scene: { code, own, maySkip } }: { scene: RoomScene }): JSX.Element | null {
  const { actions } = useUi().t.rooms;
  if (!own && !maySkip || own?.racer?.progress.finishedAt === null) return null;
  return (
    <div class="choices">
      {maySkip && (
        <RoomForm code={code} action="skip">
          <button id="skip" type="submit" class="button primary">{actions.skip}</button>
        </RoomForm>
      )}
      {own && <Leave code={code} />}
    </div>
  );
}

export function Leave({ code }: { code: string }): JSX.Element {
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
export function NameField(props: NameProps & { joinLabel?: string }): JSX.Element {
  const { t } = useUi(), { actions, party } = t.rooms;
  const { scene: { own, options }, name: playerName, rejected, joinLabel = actions.join } = props;
  if (options.names === "generated") {
    return own
      ? <p class="given-name">{party.youAre(nameOf(t, own))}</p>
      : <button type="submit" name="do" value="join" class="button primary large">{joinLabel}</button>;
  }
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
          {own ? actions.rename : joinLabel}
        </button>
      </div>
      <FieldError name="name" rejected={rejected} />
    </>
  );
}
