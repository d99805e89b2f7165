import type { JSX } from "hono/jsx/jsx-runtime";
import { PACES } from "../../core/match/paces.ts";
import { isParty } from "../../core/rooms/room.ts";
import { isRacing, type RoomScene } from "../../core/rooms/scene.ts";
import { isUnderWay } from "../../core/rooms/shared_scene.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { RoomForm } from "./form.tsx";
import { resultsUrl, screenUrl } from "./urls.ts";
import { nameOf } from "./words.ts";

/** Above the seats, and with "Start" after the computers, so that a new seat moves nothing under the finger that added it. */
export function HostActions({ scene }: { scene: RoomScene }): JSX.Element {
  const isShown = scene.isHost && !isRacing(scene), party = isParty(scene);
  return (
    <div id="host-actions" class="bare">
      {isShown && party && <HostTools scene={scene} />}
      {isShown && isUnderWay(scene) && <End scene={scene} />}
      {keepsOrder(scene) && <KeepOrder scene={scene} />}
      {isShown && !isUnderWay(scene) && (
        <>
          {!party && <Computers scene={scene} />}
          <Start scene={scene} />
          <Removals scene={scene} />
        </>
      )}
    </div>
  );
}

/** Whether the visitor hosts a party's running round, and has no board to attend to. */
export function keepsOrder(scene: RoomScene): boolean {
  return scene.isHost && isParty(scene) && isUnderWay(scene) && !isRacing(scene);
}

/** The two ways to take a name off the big screen in mid-round. It lists seats in their order, so an arrival moves none. */
function KeepOrder({ scene }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi(), { party, seats: words } = t.rooms, { code, seats, own, options } = scene;
  const names = options.names === "own" ? "generated" : "own";
  return (
    <>
      <div class="choices">
        <RoomForm code={code} action="options" fields={{ names }}>
          <button id="switch-names" type="submit" class="button">{party.switchNames[names]}</button>
        </RoomForm>
      </div>
      <RoomForm code={code} action="remove" class="removable">
        <b>{party.removal.title}</b>
        {seats.filter((seat) => seat !== own).map((seat) => (
          <button
            id={`remove-${seat.seat}`}
            type="submit"
            name="seat"
            value={seat.seat}
            class="button"
            aria-label={words.remove(nameOf(t, seat))}
          >
            <bdi>{nameOf(t, seat)}</bdi>
          </button>
        ))}
      </RoomForm>
      <Removals scene={scene} />
    </>
  );
}

export function HostTools({ scene }: { scene: RoomScene }): JSX.Element {
  const { party } = useUi().t.rooms, { code, status } = scene;
  return (
    <div class="choices">
      <a id="big-screen" class="button" href={screenUrl(code)} target="_blank">
        <Icon name="devices" /> {party.screen.title}
      </a>
      <Lock scene={scene} id="lock" />
      {status === "done" && (
        <a id="results" class="button" href={resultsUrl(code)} download="">
          <Icon name="download" /> {party.results.download}
        </a>
      )}
    </div>
  );
}

export function Lock({ scene: { code, locked }, id }: { scene: RoomScene; id: string }): JSX.Element {
  const action = locked ? "unlock" : "lock";
  return (
    <RoomForm code={code} action={action}>
      <button id={id} type="submit" class="button">
        <Icon name={locked ? "key" : "lock"} /> {useUi().t.rooms.party.lock[action]}
      </button>
    </RoomForm>
  );
}

function Start({ scene }: { scene: RoomScene }): JSX.Element | null {
  const { code, own, seats } = scene, { actions } = useUi().t.rooms, party = isParty(scene);
  const others = seats.filter((seat) => seat !== own && !seat.away);
  // With everyone else ready, the host's own Ready starts the round, unless they pressed it before adding computers.
  const waits = !party && others.some(({ ready }) => !ready);
  const isOffered = party
    ? others.length > 0
    : seats.length >= 2 && others.some(({ ready }) => ready) && (waits || own?.ready !== false);
  if (!isOffered) return null;
  return (
    <RoomForm code={code} action="start">
      <button
        id="start"
        type="submit"
        class={waits ? "button" : party ? "button primary large" : "button primary"}
      >
        {waits ? actions.start : actions.startNow}
      </button>
    </RoomForm>
  );
}

function End({ scene: { code } }: { scene: RoomScene }): JSX.Element {
  return (
    <div class="choices">
      <RoomForm code={code} action="end">
        <button id="end" type="submit" class="button">
          <Icon name="resign" /> {useUi().t.rooms.party.end}
        </button>
      </RoomForm>
    </div>
  );
}

/** Someone who was removed can come back as a new player, so the lock is offered beside the undo. */
export function Removals({ scene }: { scene: RoomScene }): JSX.Element | null {
  const { t } = useUi(), { removal } = t.rooms.party, { code, removals } = scene;
  if (removals.length === 0) return null;
  return (
    <div id="removals" class="removals">
      {removals.map((who) => (
        <RoomForm code={code} action="restore" fields={{ seat: `${who.seat}` }} class="beside">
          <span id={`removed-${who.seat}`}>{removal.done(nameOf(t, who))}</span>{" "}
          <button type="submit" class="button" aria-describedby={`removed-${who.seat}`}>
            {removal.undo}
          </button>
        </RoomForm>
      ))}
      <Lock scene={scene} id="lock-after-removal" />
    </div>
  );
}

function Computers({ scene: { code, seats, options } }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi(), { actions, paces } = t.rooms;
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
          aria-label={actions.add + t.punctuation.colon + paces[pace]}
          disabled={seats.length >= options.seats}
        >
          {paces[pace]}
        </button>,
      ])}
    </RoomForm>
  );
}
