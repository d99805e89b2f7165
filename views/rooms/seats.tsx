import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";
import { isBattle } from "../../core/match/battle/kind.ts";
import type { Progress } from "../../core/match/records.ts";
import { SEATS } from "../../core/play_now/matching.ts";
import { seatsNear, seesRoster } from "../../core/rooms/party.ts";
import { isParty, isPlayNow } from "../../core/rooms/room.ts";
import type { RoomScene, SeatScene, SharedScene } from "../../core/rooms/scene.ts";
import { BattleSeat, conditionOf } from "../battle/room.tsx";
import { cssVariables } from "../board/style.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { replayUrl } from "../urls.ts";
import { RoomForm } from "./form.tsx";
import { hueOf } from "./hue.ts";
import { Miniature } from "./miniature.tsx";
import { Avatar, seatAttributes, shareOf } from "./seat_parts.tsx";
import { factsOf, outcomeOf } from "./seat_words.ts";
import { nameOf } from "./words.ts";

/** A phone has no room for the names of this many racers. */
const CROWD = 6;

interface SeatProps {
  scene: SharedScene;
  seat: SeatScene;
  /** Whoever is looking, if that changes how this seat is drawn. */
  viewer?: Pick<RoomScene, "own" | "isHost">;
  /** Its place in the list, where that holds only some of the seats. */
  rank?: number;
}

/** The seats as a visitor without one sees them. */
interface Drawn {
  readonly seats: readonly JSX.Element[];
  readonly text: string;
}

/** By a scene's seats and by language. All of a room's streams share one scene, so its seats are drawn once. */
const drawn = new WeakMap<SharedScene["seats"], Map<string, Drawn>>();

interface DrawnRacer {
  /** All else that the markup depends on. */
  readonly value: string;
  readonly html: JSX.Element;
}

/** By a racer's progress, and by the kind of reader. */
const drawnRacers = new WeakMap<Progress, Map<string, DrawnRacer>>();

export function isUnderWay({ status }: SharedScene): boolean {
  return status === "counting" || status === "racing";
}

/** Whether the visitor is playing in a round, and has not finished. */
export function isRacing(scene: RoomScene): boolean {
  return isUnderWay(scene) && scene.own?.racer?.progress.finishedAt === null;
}

/** One list for the lobby, the strip and the miniatures. It stays in seat order, and CSS moves each seat to its rank. */
export function Seats({ scene }: { scene: RoomScene }): JSX.Element {
  const { own, isHost } = scene, isExcerpt = isParty(scene) && !seesRoster(scene);
  const seats = isExcerpt ? seatsNear(scene) : scene.seats;
  const racers = seats.filter(({ racer }) => racer).length;
  // A visitor's own seat is marked, a team-mate's cannot be aimed at, and between rounds the host gets buttons.
  const differs = (seat: SeatScene): boolean =>
    seat === own || seat.team !== undefined || isHost && !isUnderWay(scene);
  const items = isExcerpt
    ? seats.map((seat, rank) => ({ seat, rank })).sort((a, b) => a.seat.seat - b.seat.seat)
      .map((item) => <Seat scene={scene} viewer={scene} {...item} />)
    : seats.map((seat, index) =>
      differs(seat) ? drawSeat({ scene, seat, viewer: scene }) : drawnOf(scene).seats[index]
    );
  return (
    <ol
      id="seats"
      class={seats.length >= CROWD && !isParty(scene) ? "seats crowded" : "seats"}
      aria-label={useUi().t.rooms.seats.label}
      style={cssVariables({ racers })}
    >
      {items}
      {isPlayNow(scene) && scene.status === "waiting" && seats.length > 0 &&
        Array.from(
          { length: SEATS - seats.length },
          () => <li class="open-seat">{useUi().t.playNow.openSeat}</li>,
        )}
    </ol>
  );
}

/** Changes whenever the seats look different, or a name on the podium does. */
export function seatsValue(scene: RoomScene): string {
  if (!isParty(scene)) return drawnOf(scene).text;
  const { t } = useUi(), { status, options, round } = scene;
  const seats = (seesRoster(scene) ? scene.seats : seatsNear(scene)).map((seat) => {
    const { away, wins, points, racer } = seat, { amount, finishedAt } = racer?.progress ?? {};
    return [seat.seat, nameOf(t, seat), away, wins, points, racer?.place, amount, finishedAt];
  });
  return [status, options.rounds, seats, round?.racers.slice(0, 3).map((racer) => nameOf(t, racer))].join();
}

function drawnOf(scene: SharedScene): Drawn {
  const { t, language } = useUi(), byLanguage = drawn.get(scene.seats) ?? new Map<string, Drawn>();
  if (!byLanguage.has(language)) {
    const seats = scene.seats.map((seat) => drawSeat({ scene, seat }));
    const racers = scene.round?.racers.map((racer) => nameOf(t, racer));
    drawn.set(scene.seats, byLanguage.set(language, { seats, text: seats.join("") + racers }));
  }
  return byLanguage.get(language)!;
}

/** A move changes one seat of a race, so the others keep the markup that they had. */
function drawSeat(props: SeatProps): JSX.Element {
  const { scene, seat: { racer, ...seat }, viewer } = props,
    draw = (): JSX.Element => raw(String(Seat(props)));
  if (scene.status !== "racing" || !racer) return draw();
  const { progress } = racer, versions = drawnRacers.get(progress) ?? new Map<string, DrawnRacer>();
  const reader = `${useUi().language} ${props.seat === viewer?.own} ${viewer?.own?.team}`;
  const facts = [
    scene.code,
    seat,
    racer.place,
    shareOf(scene.round!, progress),
    conditionOf(progress, scene.now),
  ];
  const value = JSON.stringify(facts);
  if (versions.get(reader)?.value !== value) {
    drawnRacers.set(progress, versions.set(reader, { value, html: draw() }));
  }
  return versions.get(reader)!.html;
}

function Seat(props: SeatProps): JSX.Element {
  const { t } = useUi(),
    { scene, seat, viewer, rank = seat.rank } = props,
    { racer } = seat,
    { round } = scene;
  const isOwn = seat === viewer?.own, place = isParty(scene) && isUnderWay(scene) && racer?.place;
  const style = cssVariables({ hue: hueOf(seat), rank, share: racer ? shareOf(round!, racer.progress) : 0 });
  const classes = [
    "seat",
    racer ? racer.progress.cleared && "cleared" : "out",
    racer && conditionOf(racer.progress, scene.now),
    seat.ready && !seat.away && "ready",
    !isUnderWay(scene) && factsOf(t, scene, seat).length === 0 && "plain",
  ];
  return (
    <li
      {...seatAttributes(scene, seat)}
      class={classes.filter(Boolean).join(" ")}
      style={style}
      aria-current={isOwn ? "true" : undefined}
    >
      {place ? <span class="avatar">{place}</span> : <Avatar occupant={seat} />}{" "}
      <b class="name">
        {seat.away && props.scene.status === "racing" && isPlayNow(props.scene) && (
          <small class="label">{`${t.playNow.away} `}</small>
        )}
        {seat.kind === "recording" && <small class="label">{`${t.playNow.recording} `}</small>}
        <bdi>{nameOf(t, seat)}</bdi>
        {isOwn && <small>{t.punctuation.brackets(t.rooms.seats.you)}</small>}
      </b>{" "}
      {isUnderWay(scene) ? <InRound {...props} /> : <InLobby {...props} />}
    </li>
  );
}

function InRound({ scene, seat: { racer, away }, viewer }: SeatProps): JSX.Element {
  const { t } = useUi(), { round } = scene;
  if (!racer) return <small class="note">{away ? t.rooms.party.away : t.rooms.seats.out}</small>;
  const { progress } = racer, puzzle = round!.setup.puzzle;
  return (
    <>
      <span class="tally">
        <span aria-hidden="true">{progress.amount}</span>{" "}
        <span class="unseen">{t.rooms.progress[puzzle](progress.amount)}</span>
      </span>{" "}
      {!isParty(scene) && <Miniature progress={progress} />}
      {progress.combat && <BattleSeat seat={racer} progress={progress} now={scene.now} own={viewer?.own} />}
      {!isParty(scene) && progress.finishedAt !== null && (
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

function InLobby({ scene, seat, viewer }: SeatProps): JSX.Element {
  // In a race of Play now, a replay opens only to its own racer.
  const { code } = scene, replayIsOpen = !isPlayNow(scene) || isBattle(scene.setup) || seat === viewer?.own;
  const { t } = useUi(), { seats } = t.rooms, { racer } = seat, name = nameOf(t, seat);
  const hasReady = !isPlayNow(scene) && !isParty(scene);
  const readiness = seat.away ? t.rooms.party.away : hasReady && (seat.ready ? seats.ready : seats.waiting);
  return (
    <>
      <small class="note">{factsOf(t, scene, seat).join(" · ")}</small>{" "}
      {readiness && <span class="readiness">{readiness}</span>}{" "}
      {replayIsOpen && racer?.progress.replay && (
        <a class="tool" href={replayUrl(racer.progress.replay, 0, true)} title={seats.replay(name)}>
          <Icon name="eye" /> <span class="unseen">{seats.replay(name)}</span>
        </a>
      )}
      {viewer?.isHost && seat !== viewer.own && (
        <RoomForm code={code} action="remove" fields={{ seat: `${seat.seat}` }}>
          <button type="submit" class="tool" title={seats.remove(name)}>
            <Icon name="close" /> <span class="unseen">{seats.remove(name)}</span>
          </button>
        </RoomForm>
      )}
    </>
  );
}
