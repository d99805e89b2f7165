import type { JSX } from "hono/jsx/jsx-runtime";
import { isPlayNow } from "../../core/rooms/room.ts";
import { isOwn, type RoomScene, type RoundScene } from "../../core/rooms/scene.ts";
import { cssVariables } from "../board/style.ts";
import type { Catalogue } from "../messages/en.ts";
import { Confetti } from "../parts/confetti.tsx";
import { Icon } from "../parts/icon.tsx";
import { playNowWords } from "../play_now/room.tsx";
import { useUi } from "../ui.ts";
import { Avatar, hueOf, isUnderWay, outcomeOf } from "./seats.tsx";
import { describeRace, fullNameOf, hostNameOf, nameOf } from "./words.ts";

const PODIUM_STEPS = 3;

/** Says where the visitor stands. After a round it has the podium. */
export function Heading({ scene }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi(),
    { status, round, setup } = scene,
    [title, advice] = isPlayNow(scene) && playNowWords(t, scene) || wordsFor(t, scene);
  const race = describeRace(t, setup);
  return (
    <header id="room-heading" class="room-heading">
      <h2>{title}</h2>
      {status === "done" && round!.winner && <Podium round={round!} />}
      {status === "done" && round!.winner && isOwn(scene, round!.winner) && <Confetti />}
      <p class="race-name">{status === "done" && !isPlayNow(scene) ? t.rooms.next(race) : race}</p>
      {advice && <p class={scene.own?.host && !isUnderWay(scene) ? "muted for-host" : "muted"}>{advice}</p>}
    </header>
  );
}

function wordsFor(t: Catalogue, scene: RoomScene): [title: string, advice?: string] {
  const { heading, advice } = t.rooms, { own, seats, full, round } = scene;
  if (scene.removed) {
    return [heading.removed, full ? advice.full : isUnderWay(scene) ? advice.late : advice.removed];
  }
  if (isUnderWay(scene)) {
    if (!own) return full ? [heading.full, advice.full] : [heading.late, advice.late];
    if (!own.racer) return [heading.out, advice.out];
    const { cleared, finishedAt } = own.racer.progress;
    if (finishedAt === null) return [heading.racing];
    return [cleared ? heading.cleared : heading.stopped, advice.finished];
  }
  if (!own && full) return [heading.full, advice.full];

  const unready = seats.filter(({ ready }) => !ready).map((seat) => nameOf(t, seat));
  const next = !own
    ? undefined
    : seats.length < 2
    ? advice.alone
    : unready.length === 0
    ? advice.allReady
    : own.ready
    ? advice.waitingFor(unready)
    : advice.unready;
  const winner = round?.winner, host = seats.find(({ host }) => host);
  if (winner) return [isOwn(scene, winner) ? heading.won : heading.winner(nameOf(t, winner)), next];
  if (round) return [heading.noWinner, next];
  if (own) return [seats.length < 2 ? heading.alone : heading.gathered, next];
  return [host ? t.rooms.preview.subject(hostNameOf(scene)) : heading.empty];
}

function Podium({ round }: { round: RoundScene }): JSX.Element {
  const { t } = useUi();
  return (
    <ol id={`podium-${round.number}`} class="podium">
      {round.racers.filter(({ progress }) => !progress.absent).slice(0, PODIUM_STEPS).map((racer) => (
        <li style={cssVariables({ hue: hueOf(racer) })}>
          {racer.place === 1 && <Icon name="crown" />}
          <Avatar occupant={racer} /> <b>{fullNameOf(t, racer)}</b>{" "}
          <small>{outcomeOf(t, round, racer.progress)}</small>{" "}
          <span class="step" aria-hidden="true">{racer.place}</span>
        </li>
      ))}
    </ol>
  );
}
