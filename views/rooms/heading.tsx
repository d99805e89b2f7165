import type { JSX } from "hono/jsx/jsx-runtime";
import { isBattle } from "../../core/match/battle/kind.ts";
import { isParty, isPlayNow } from "../../core/rooms/room.ts";
import { isOnOwnSide, isOwn, type RoomScene } from "../../core/rooms/scene.ts";
import { isUnderWay } from "../../core/rooms/shared_scene.ts";
import { areTeamsEven } from "../../core/rooms/teams.ts";
import { BattleSheet } from "../battle/room.tsx";
import type { Catalogue } from "../messages/en.ts";
import { Confetti } from "../parts/confetti.tsx";
import { playNowWords } from "../play_now/room.tsx";
import { useUi } from "../ui.ts";
import { mayEnter } from "./actions.tsx";
import { Podium } from "./podium.tsx";
import { OFFERS } from "./puzzles.ts";
import { describeRound, hostNameOf, nameOf } from "./words.ts";

/** Says where the visitor stands. After a round it has the podium. */
export function Heading({ scene }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi(),
    { status, round, champion, championTeam, own } = scene,
    [title, advice] = isPlayNow(scene) && playNowWords(t, scene) || wordsFor(t, scene);
  const race = describeRound(t, scene), winner = champion ?? round?.winner;
  const rule = OFFERS[scene.setup.puzzle].specialRule?.(scene.setup);
  const hasWon = championTeam ? own?.racer?.team === championTeam : winner && isOnOwnSide(scene, winner);
  return (
    <header id="room-heading" class="room-heading">
      {isBattle(scene.setup) && <BattleSheet />}
      <h2>{title}</h2>
      <Podium scene={scene} />
      {status === "done" && hasWon && <Confetti />}
      <p class="race-name">{status === "done" && !isPlayNow(scene) ? t.rooms.next(race) : race}</p>
      {rule && <p>{rule}</p>}
      {advice && <p class={scene.isHost && !isUnderWay(scene) ? "muted for-host" : "muted"}>{advice}</p>}
    </header>
  );
}

type Words = [title: string, advice?: string];

function wordsFor(t: Catalogue, scene: RoomScene): Words {
  const { heading, advice, party } = t.rooms, { own, isHost, obstacle } = scene;
  if (obstacle && !isHost) {
    return obstacle === "locked"
      ? [party.lock.heading, party.lock.advice]
      : [heading[obstacle], advice[obstacle]];
  }
  if (!isUnderWay(scene)) {
    return [
      verdictOf(t, scene) ?? welcomeOf(t, scene),
      isParty(scene) ? partyAdvice(t, scene) : roomAdvice(t, scene),
    ];
  }
  if (mayEnter(scene)) return [heading.late, party.lateAdvice];
  if (!own) return isHost ? [heading.racing] : [heading.late, advice.late];
  if (!own.racer) return [heading.out, advice.out];
  const { cleared, finishedAt } = own.racer.progress;
  if (finishedAt === null) return [heading.racing];
  return [cleared ? heading.cleared : heading.stopped, advice.finished];
}

/** Who has won the series or the latest round. Undefined before the first round. */
export function verdictOf(t: Catalogue, scene: RoomScene): string | undefined {
  const { heading, party: { series } } = t.rooms, { round, champion, championTeam } = scene;
  if (championTeam) return series.winner(t.battle.teams.names[championTeam]);
  if (champion) return isOwn(scene, champion) ? series.won : series.winner(nameOf(t, champion));
  if (!round?.winner) return round ? heading.noWinner : undefined;
  if (round.winner.team) return t.battle.teams.won(t.battle.teams.names[round.winner.team]);
  return isOwn(scene, round.winner) ? heading.won : heading.winner(nameOf(t, round.winner));
}

function welcomeOf({ rooms: { heading, party, preview } }: Catalogue, scene: RoomScene): string {
  const { own, isHost, seats, options } = scene;
  if (!own && !isHost) {
    return !options.play || seats.some(({ host }) => host)
      ? preview.subject(hostNameOf(scene))
      : heading.empty;
  }
  if (isParty(scene)) return isHost ? party.hosting : party.seated;
  return seats.length < 2 ? heading.alone : heading.gathered;
}

function roomAdvice(t: Catalogue, { own, isHost, seats, present }: RoomScene): string | undefined {
  const { advice } = t.rooms;
  if (!own && !isHost) return undefined;
  if (present < 2) return advice.alone;
  if (!areTeamsEven(seats.filter(({ ready, away }) => ready || !away))) return t.battle.teams.uneven;
  const awaited = seats.filter(({ ready, away, host }) => !ready && (!away || host));
  if (awaited.length === 0) return advice.allReady;
  return own?.ready === false ? advice.unready : advice.waitingFor(awaited.map((seat) => nameOf(t, seat)));
}

function partyAdvice(
  { rooms: { party } }: Catalogue,
  { own, isHost, hasHost, round, present }: RoomScene,
): string {
  const place = round?.winner && own?.racer && party.place(own.racer.place, round.racers.length);
  const next = !hasHost ? party.hostGone : isHost ? !round && party.hostAdvice : own && party.guestAdvice;
  return [place || party.here(present), next].filter(Boolean).join(place ? " " : " · ");
}
