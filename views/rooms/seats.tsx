import type { JSX } from "hono/jsx/jsx-runtime";
import type { Progress } from "../../core/match/records.ts";
import { SEATS } from "../../core/play_now/matching.ts";
import { isPlayNow } from "../../core/rooms/room.ts";
import type { Occupant, RoomScene, RoundScene, SeatScene, SharedScene } from "../../core/rooms/scene.ts";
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

/** A phone has no room for the names of this many racers. */
const CROWD = 6;

interface SeatProps {
  scene: SharedScene;
  seat: SeatScene;
  /** The seat of whoever is looking, if that changes how this one is drawn. */
  viewer?: SeatScene;
}

/** The seats as a visitor without one sees them. */
interface Drawn {
  readonly seats: readonly JSX.Element[];
  readonly text: string;
}

/** By a scene's seats and by language. All of a room's streams share one scene, so its seats are drawn once. */
const drawn = new WeakMap<SharedScene["seats"], Map<string, Drawn>>();

export function isUnderWay({ status }: SharedScene): boolean {
  return status === "counting" || status === "racing";
}

/** One list for the lobby, the strip and the miniatures. It stays in seat order, and CSS moves each seat to its rank. */
export function Seats({ scene }: { scene: RoomScene }): JSX.Element {
  const { own, seats } = scene, shared = drawnOf(scene).seats;
  const racers = seats.filter(({ racer }) => racer).length;
  // A visitor's own seat is marked, and between rounds the host gets a button on each of the others.
  const differs = (seat: SeatScene): boolean => seat === own || own?.host === true && !isUnderWay(scene);
  return (
    <ol
      id="seats"
      class={seats.length >= CROWD ? "seats crowded" : "seats"}
      aria-label={useUi().t.rooms.seats.label}
      style={cssVariables({ racers })}
    >
      {seats.map((seat, index) =>
        differs(seat) ? <Seat scene={scene} seat={seat} viewer={own} /> : shared[index]
      )}
      {isPlayNow(scene) && scene.status === "waiting" && seats.length > 0 &&
        Array.from(
          { length: SEATS - seats.length },
          () => <li class="open-seat">{useUi().t.playNow.openSeat}</li>,
        )}
    </ol>
  );
}

/** Changes whenever the seats look different, or a name on the podium does. */
export function seatsValue(scene: SharedScene): string {
  return drawnOf(scene).text;
}

function drawnOf(scene: SharedScene): Drawn {
  const { t, language } = useUi(), byLanguage = drawn.get(scene.seats) ?? new Map<string, Drawn>();
  if (!byLanguage.has(language)) {
    const seats = scene.seats.map((seat) => Seat({ scene, seat }));
    const racers = scene.round?.racers.map((racer) => nameOf(t, racer));
    drawn.set(scene.seats, byLanguage.set(language, { seats, text: seats.join("") + racers }));
  }
  return byLanguage.get(language)!;
}

function Seat(props: SeatProps): JSX.Element {
  const { t } = useUi(), { scene: { status, round, seats }, seat, viewer } = props, { racer } = seat;
  const rank = racer
    ? seats.filter((other) => other.racer && other.racer.place < racer.place).length
    : seats.length;
  const style = cssVariables({ hue: hueOf(seat), rank, share: racer ? shareOf(round!, racer.progress) : 0 });
  const classes = [
    "seat",
    racer ? racer.progress.cleared && "cleared" : "out",
    seat.ready && "ready",
    factsOf(t, props.scene, seat).length === 0 && "plain",
  ];
  return (
    <li
      id={`seat-${seat.seat}`}
      class={classes.filter(Boolean).join(" ")}
      style={style}
      data-seat={seat.seat}
      data-rival={seat.kind}
      data-rating={status === "done" ? racer?.points : undefined}
      data-progress={racer?.progress.amount ?? 0}
      data-wins={seat.wins}
      data-place={status === "done" ? racer?.place : undefined}
      aria-current={seat === viewer ? "true" : undefined}
    >
      <Avatar occupant={seat} />{" "}
      <b class="name">
        {seat.kind === "recording" && <small class="recorded">{`${t.playNow.recording} `}</small>}
        <bdi>{nameOf(t, seat)}</bdi>
        {seat === viewer && <small>{` (${t.rooms.seats.you})`}</small>}
      </b>{" "}
      {isUnderWay(props.scene) ? <InRound {...props} /> : <InLobby {...props} />}
    </li>
  );
}

function InRound({ scene: { round }, seat: { racer } }: SeatProps): JSX.Element {
  const { t } = useUi();
  if (!racer) return <small class="note">{t.rooms.seats.out}</small>;
  const { progress } = racer, puzzle = round!.setup.puzzle;
  return (
    <>
      <span class="tally">
        <span aria-hidden="true">{progress.amount}</span>{" "}
        <span class="unseen">{t.rooms.progress[puzzle](progress.amount)}</span>
      </span>{" "}
      <Miniature progress={progress} />
      {progress.finishedAt !== null && (
        <small class="note">
          {progress.cleared
            ? outcomeOf(t, round!, progress)
            : progress.forfeited
            ? t.playNow.left
            : t.rooms.seats.stopped}
        </small>
      )}
    </>
  );
}

/** What the lobby says under a name. */
function factsOf(t: Catalogue, scene: SharedScene, { racer, wins, host }: SeatScene): string[] {
  const { seats, ordinal } = t.rooms;
  return [
    ...racer ? [`${ordinal(racer.place)} · ${outcomeOf(t, scene.round!, racer.progress)}`] : [],
    ...racer?.points === undefined ? [] : [`${t.playNow.rating} ${racer.points}`],
    ...wins > 0 && !isPlayNow(scene) ? [seats.wins(wins)] : [],
    ...host ? [seats.host] : [],
  ];
}

function InLobby({ scene, seat, viewer }: SeatProps): JSX.Element {
  // In Play now a replay opens only to its own racer.
  const { code } = scene, replayIsOpen = !isPlayNow(scene) || seat === viewer;
  const { t } = useUi(), { seats } = t.rooms, { racer } = seat, name = nameOf(t, seat);
  return (
    <>
      <small class="note">{factsOf(t, scene, seat).join(" · ")}</small>{" "}
      {!isPlayNow(scene) && <span class="readiness">{seat.ready ? seats.ready : seats.waiting}</span>}{" "}
      {replayIsOpen && racer?.progress.replay && (
        <a class="tool" href={replayUrl(racer.progress.replay, 0, true)} title={seats.replay(name)}>
          <Icon name="eye" /> <span class="unseen">{seats.replay(name)}</span>
        </a>
      )}
      {viewer?.host && seat !== viewer && (
        <RoomForm code={code} action="remove" fields={{ seat: `${seat.seat}` }}>
          <button type="submit" class="tool" title={seats.remove(name)}>
            <Icon name="close" /> <span class="unseen">{seats.remove(name)}</span>
          </button>
        </RoomForm>
      )}
    </>
  );
}

/** Only a computer gets the robot, and only a recording the replay's icon, whatever a person calls themselves. */
export function Avatar({ occupant }: { occupant: Occupant }): JSX.Element {
  return (
    <span class="avatar" aria-hidden="true">
      {occupant.kind === "computer"
        ? <Icon name="robot" />
        : occupant.kind === "recording"
        ? <Icon name="rewind" />
        : INITIAL.exec(occupant.name)?.[0] ?? occupant.seat}
    </span>
  );
}

/** Steps of the golden angle keep any few seats' colours apart. */
export function hueOf({ seat }: Occupant): number {
  return (seat * 137 + 235) % 360;
}

export function outcomeOf(
  { rooms, playNow }: Catalogue,
  { startsAt, setup }: RoundScene,
  { cleared, reachedAt, amount, absent, forfeited }: Progress,
): string {
  if (absent || forfeited) return absent ? playNow.away : playNow.left;
  if (!cleared) return rooms.progress[setup.puzzle](amount);
  return rooms.seats.cleared(((reachedAt - startsAt) / 1000).toFixed(1));
}

/** How full a racer's bar is: of the goal, or else of the leader's progress. */
function shareOf({ goal, racers: [leader] }: RoundScene, { amount }: Progress): string {
  return (amount / (goal ?? (leader.progress.amount || 1))).toFixed(2);
}
