import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { secondsLeft } from "../../core/rooms/news.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { isUnderWay } from "../../core/rooms/shared_scene.ts";
import announcements from "../../static/css/announcements.css" with { type: "text" };
import styles from "../../static/css/big_screen.css" with { type: "text" };
import projector from "../../static/css/projector.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { Confetti } from "../parts/confetti.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page, ReloadWithoutScript, ToolLink } from "../parts/page.tsx";
import { type Part, part } from "../parts/partials.tsx";
import { SoundButton } from "../parts/sound.tsx";
import { useUi } from "../ui.ts";
import { verdictOf } from "./heading.tsx";
import { RoomQrCode } from "./invitation.tsx";
import { Count, isCounted } from "./news.tsx";
import { Phrases } from "./phrases.tsx";
import { Podium, podiumOf } from "./podium.tsx";
import { standingsOf } from "./standings.tsx";
import { Stream, StreamScripts } from "./stream.tsx";
import { phrasesPart, updateOf } from "./updates.tsx";
import { roomUrl, screenUrl } from "./urls.ts";
import { describeRound, nameOf, spacedCode } from "./words.ts";

/** A room for a projector. Its scene is that of a visitor with no seat, and it draws no board, so it gives away no deal. */

const SHEET = styleSheet("big_screen.css", announcements, styles, projector);
const RELOAD_MS = 3000;

/** `muted` is the address's own choice to show no phrases, since the big screen needs no cookie. */
export function BigScreenPage({ scene, muted }: { scene: RoomScene; muted: boolean }): JSX.Element {
  const { t } = useUi(), { screen, phrases } = t.rooms.party, url = screenUrl(scene.code);
  const query = muted ? "?phrases=off" : "";
  return (
    <Page
      title={screen.title}
      subject={t.rooms.title(spacedCode(scene.code))}
      layout="play"
      class="big-screen-page"
      here={url + query}
      back={roomUrl(scene.code)}
      sheets={[SHEET]}
      head={
        <>
          <StreamScripts />
          <ReloadWithoutScript afterMs={RELOAD_MS} url={url + query} />
        </>
      }
      tools={
        <>
          <ToolLink
            href={muted ? url : `${url}?phrases=off`}
            icon="friends"
            label={muted ? phrases.unmute : phrases.mute}
          />{" "}
          <SoundButton back={url} />
        </>
      }
    >
      <Shell scene={scene}>
        <Headline scene={scene} />
        <Clock scene={scene} />
        <Invitation scene={scene} />
        {standingsOf(scene)}
        <Phrases scene={scene} />
        <Count scene={scene} />
        <p id="news" class="news" role="status"></p>
        <Stream url={`${url}/events${query}`} />
      </Shell>
    </Page>
  );
}

export function BigScreenUpdate(
  { scene, shown }: { scene: RoomScene; shown?: RoomScene },
): JSX.Element | null {
  return updateOf(shown, scene, partsOf);
}

function partsOf(scene: RoomScene): Part[] {
  const { t } = useUi(), { status, round, locked } = scene, standings = standingsOf(scene);
  const podium = podiumOf(t, scene).map(({ who, note }) => [nameOf(t, who), note]);
  const seconds = [status, isUnderWay(scene) && secondsLeft(scene)];
  return [
    part("room", [status, round?.number], () => <Shell scene={scene} patch />),
    part("seats", String(standings), () => standings),
    part("headline", [titleOf(scene), describeRound(t, scene), podium], () => <Headline scene={scene} />),
    part("clock", seconds, () => <Clock scene={scene} />),
    part("invitation", locked, () => <Invitation scene={scene} />),
    phrasesPart(scene),
    part("count", isCounted(scene) && seconds, () => <Count scene={scene} />),
  ];
}

/** As `RoomShell`. It takes the focus so that a keyboard can scroll it on a small screen. */
function Shell(
  { scene, patch, children }: { scene: RoomScene; patch?: boolean; children?: Child },
): JSX.Element {
  return (
    <div
      id="room"
      class="room big-screen"
      tabindex={0}
      data-status={scene.status}
      data-round={scene.round?.number ?? 0}
      data-patch={patch ? "" : undefined}
    >
      {children}
    </div>
  );
}

function titleOf(scene: RoomScene): string {
  const { t } = useUi(), { heading, party } = t.rooms, { status, present } = scene;
  if (status === "waiting") return present > 0 ? party.here(present) : party.screen.nobody;
  if (status === "done") return verdictOf(t, scene)!;
  return status === "counting" ? party.screen.getReady : heading.racing;
}

function Headline({ scene }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi(), race = describeRound(t, scene), isDone = scene.status === "done";
  return (
    <header id="headline" class="headline">
      <h2>{titleOf(scene)}</h2>
      {(!isDone || scene.roundOfSeries > 1) && <p>{isDone ? t.rooms.next(race) : race}</p>}
      <Podium scene={scene} />
      {isDone && podiumOf(t, scene).length > 0 && <Confetti />}
    </header>
  );
}

function Clock({ scene }: { scene: RoomScene }): JSX.Element {
  const left = Math.max(0, secondsLeft(scene));
  return (
    <p id="clock" class="round-clock" role="timer">
      {scene.status === "racing" && `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`}
    </p>
  );
}

/** It stays in a corner during the rounds, for those who come late. */
function Invitation({ scene }: { scene: RoomScene }): JSX.Element {
  const { t, origin } = useUi(), { screen, lock } = t.rooms.party;
  return (
    <section id="invitation" class="invitation">
      <h2>
        {scene.locked
          ? (
            <>
              <Icon name="lock" /> {lock.heading}
            </>
          )
          : screen.scan}
      </h2>
      <RoomQrCode scene={scene} />
      {!scene.locked && <p>{screen.orType(origin.replace(/^https?:\/\//, ""))}</p>}
      <b translate="no">{spacedCode(scene.code)}</b>
    </section>
  );
}
