import type { JSX } from "hono/jsx/jsx-runtime";
import { isBattle } from "../../core/match/battle/kind.ts";
import { isParty, isPlayNow } from "../../core/rooms/room.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { isUnderWay, type SeatScene, type SharedScene } from "../../core/rooms/shared_scene.ts";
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

export interface SeatProps {
  scene: SharedScene;
  seat: SeatScene;
  /** Whoever is looking, if that changes how this seat is drawn. */
  viewer?: Pick<RoomScene, "own" | "isHost">;
  /** Its place in the list, where that holds only some of the seats. */
  rank?: number;
}

export function Seat(props: SeatProps): JSX.Element {
  const { scene, seat, viewer, rank = seat.rank } = props;
  const { t } = useUi(), { racer } = seat, { round } = scene;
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
        {seat.away && scene.status === "racing" && isPlayNow(scene) && (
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
  const stopped = progress.forfeited ? t.playNow.left : t.rooms.seats.stopped;
  return (
    <>
      <span class="tally">
        <span aria-hidden="true">{progress.amount}</span>{" "}
        <span class="unseen">{t.rooms.progress[puzzle](progress.amount)}</span>
      </span>{" "}
      {!isParty(scene) && <Miniature progress={progress} />}
      {progress.combat && <BattleSeat seat={racer} progress={progress} now={scene.now} own={viewer?.own} />}
      {!isParty(scene) && progress.finishedAt !== null && (
        <small class="note">{progress.cleared ? outcomeOf(t, round!, progress) : stopped}</small>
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
