import type { JSX } from "hono/jsx/jsx-runtime";
import { RecentMap } from "../../core/base/recent.ts";
import { MAX_SEATS } from "../../core/rooms/room.ts";
import type { Person, RoomScene, RoundScene, SeatScene } from "../../core/rooms/scene.ts";
import { cssVariables } from "../board/style.ts";
import type { Catalogue } from "../messages/en.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { replayUrl } from "../urls.ts";
import { RoomForm } from "./form.tsx";
import { Miniature } from "./miniature.tsx";
import { nameOf } from "./words.ts";

/** An emoji, or a letter with its accents. */
const INITIAL = /^(\p{RGI_Emoji}|.\p{M}*)/v;

interface SeatProps {
  scene: RoomScene;
  seat: SeatScene;
}

/** In a round, a seat goes into message after message, to every reader, until it changes. */
const drawn = new RecentMap<string, JSX.Element>(2000);

export function isUnderWay({ status }: RoomScene): boolean {
  return status === "counting" || status === "racing";
}

/** One list for the lobby, the strip and the miniatures. It stays in seat order, and CSS moves each to its rank. */
export function Seats({ scene }: { scene: RoomScene }): JSX.Element {
  const racers = scene.seats.filter(({ racer }) => racer).length;
  return (
    <ol id="seats" class="seats" aria-label={useUi().t.rooms.seats.label} style={cssVariables({ racers })}>
      {scene.seats.map((seat) => <Seat scene={scene} seat={seat} />)}
    </ol>
  );
}

function Seat({ scene, seat }: SeatProps): JSX.Element {
  const { racer } = seat, { seats, round } = scene;
  const rank = racer
    ? seats.filter((other) => other.racer && other.racer.place < racer.place).length
    : MAX_SEATS;
  const share = racer ? shareOf(round!, racer.track.progress) : 0;
  const style = cssVariables({ hue: hueOf(seat), rank, share });
  if (!isUnderWay(scene)) return drawSeat(scene, seat, style);

  const key = JSON.stringify([useUi().language, scene.code, round!.startsAt, seat, style]);
  if (!drawn.has(key)) drawn.set(key, drawSeat(scene, seat, style));
  return drawn.get(key)!;
}

function drawSeat(scene: RoomScene, seat: SeatScene, style: string): JSX.Element {
  const { t } = useUi(), { racer } = seat, { status } = scene;
  const classes = ["seat", racer ? racer.track.cleared && "cleared" : "out", seat.ready && "ready"];
  return (
    <li
      id={`seat-${seat.seat}`}
      class={classes.filter(Boolean).join(" ")}
      style={style}
      data-seat={seat.seat}
      data-progress={racer?.track.progress ?? 0}
      data-wins={seat.wins}
      data-place={status === "done" ? racer?.place : undefined}
      aria-current={seat.own ? "true" : undefined}
    >
      <Avatar person={seat} />{" "}
      <b class="name">
        <bdi>{nameOf(t, seat)}</bdi>
        {seat.own && <small>{` (${t.rooms.seats.you})`}</small>}
      </b>{" "}
      {isUnderWay(scene) ? <InRound scene={scene} seat={seat} /> : <InLobby scene={scene} seat={seat} />}
    </li>
  );
}

function InRound({ scene: { round }, seat: { racer } }: SeatProps): JSX.Element {
  const { t } = useUi();
  if (!racer) return <small class="note">{t.rooms.seats.out}</small>;
  const { track } = racer, puzzle = round!.setup.puzzle;
  return (
    <>
      <span class="tally">
        <span aria-hidden="true">{track.progress}</span>{" "}
        <span class="unseen">{t.rooms.progress[puzzle](track.progress)}</span>
      </span>{" "}
      <Miniature track={track} />
      {track.finishedAt !== null && (
        <small class="note">{track.cleared ? outcomeOf(t, round!, track) : t.rooms.seats.stopped}</small>
      )}
    </>
  );
}

function InLobby({ scene: { code, round, own }, seat }: SeatProps): JSX.Element {
  const { t } = useUi(), { seats, ordinal } = t.rooms, { racer } = seat, name = nameOf(t, seat);
  const facts = [
    racer && `${ordinal(racer.place)} · ${outcomeOf(t, round!, racer.track)}`,
    seat.wins > 0 && seats.wins(seat.wins),
    seat.host && seats.host,
  ];
  return (
    <>
      <small class="note">{facts.filter(Boolean).join(" · ")}</small>{" "}
      <span class="readiness">{seat.ready ? seats.ready : seats.waiting}</span>{" "}
      {racer?.track.replay && (
        <a class="tool" href={replayUrl(racer.track.replay, 0, true)} title={seats.replay(name)}>
          <Icon name="eye" /> <span class="unseen">{seats.replay(name)}</span>
        </a>
      )}
      {own?.host && !seat.own && (
        <RoomForm code={code} action="remove" fields={{ seat: `${seat.seat}` }}>
          <button type="submit" class="tool" title={seats.remove(name)}>
            <Icon name="close" /> <span class="unseen">{seats.remove(name)}</span>
          </button>
        </RoomForm>
      )}
    </>
  );
}

/** Only a computer gets the robot, whatever a person calls themselves. */
export function Avatar({ person: { name, pace, seat } }: { person: Person }): JSX.Element {
  return (
    <span class="avatar" aria-hidden="true">
      {pace ? <Icon name="robot" /> : INITIAL.exec(name)?.[0] ?? seat}
    </span>
  );
}

/** Steps of the golden angle keep any few seats' colours apart. */
export function hueOf({ seat }: Person): number {
  return (seat * 137 + 235) % 360;
}

export function outcomeOf(
  { rooms }: Catalogue,
  { startsAt, setup }: RoundScene,
  { cleared, reachedAt, progress }: RoundScene["racers"][number]["track"],
): string {
  if (!cleared) return rooms.progress[setup.puzzle](progress);
  return rooms.seats.cleared(((reachedAt - startsAt) / 1000).toFixed(1));
}

/** How full a racer's bar is: of the goal, or else of the leader's progress. */
function shareOf({ goal, racers: [leader] }: RoundScene, progress: number): string {
  return (progress / (goal ?? (leader.track.progress || 1))).toFixed(2);
}
