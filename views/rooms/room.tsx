import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { isTogether } from "../../core/match/together/partners.ts";
import { recentAttack } from "../../core/rooms/attacks.ts";
import { lastCaller } from "../../core/rooms/news.ts";
import { isParty, isPlayNow } from "../../core/rooms/room.ts";
import { isRacing, type RoomScene } from "../../core/rooms/scene.ts";
import { isUnderWay } from "../../core/rooms/shared_scene.ts";
import { cssVariables } from "../board/style.ts";
import { Game, type GameProps } from "../game/game.tsx";
import { Arena } from "../game/shell.tsx";
import { useUi } from "../ui.ts";
import { Arrangements, type NameProps, NextStep } from "./actions.tsx";
import { Heading } from "./heading.tsx";
import { HostActions } from "./host.tsx";
import { hueOf } from "./hue.ts";
import { Invitation } from "./invitation.tsx";
import { Bulletin, Count, TimeLeft } from "./news.tsx";
import { PhrasePicker, Phrases } from "./phrases.tsx";
import { Seats } from "./seats.tsx";
import { Stream } from "./stream.tsx";
import { roomUrl } from "./urls.ts";

export interface RoomProps extends NameProps {
  /** The visitor's own game, if they race in this round. */
  game?: GameProps;
  /** The visitor pressed Ready for a game that the host had changed. */
  changed?: boolean;
}

/** The answer to every form of the room. views/rooms/updates.tsx keeps its parts up to date in between. */
export function Room(props: RoomProps): JSX.Element {
  const { t } = useUi(), { scene, game, changed } = props;
  const who = lastCaller(scene), attack = recentAttack(scene);
  return (
    <RoomShell scene={scene}>
      <section class="card gathering">
        <Heading scene={scene} />
        <TimeLeft scene={scene} />
        {changed && <p id="game-changed" class="field-error" role="alert">{t.rooms.news.changed}</p>}
        <NextStep {...props} />
        <HostActions scene={scene} />
        <Seats scene={scene} />
        <span id="roster-fetcher" hidden></span>
        <PhrasePicker scene={scene} />
        <noscript>
          <a class="button" href={roomUrl(scene.code)}>{t.rooms.actions.refresh}</a>
        </noscript>
      </section>
      <div id="own" class="own" data-of-round={game && scene.round!.number}>
        {game && <OwnGame game={game} />}
      </div>
      <div class="wings">
        {!isPlayNow(scene) && <Invitation scene={scene} />}
        <Arrangements scene={scene} />
      </div>
      <Phrases scene={scene} />
      <Count scene={scene} />
      <p id="news" class="news" role="status">
        {who
          ? <Bulletin news={{ type: "cleared", who }} scene={scene} />
          : attack && <Bulletin news={{ type: "attack", attack }} scene={scene} />}
      </p>
      <Stream url={`${roomUrl(scene.code)}/events`} />
    </RoomShell>
  );
}

/** `#room`, whose attributes state the room and choose its layout. With `patch`, htmx morphs only those. */
export function RoomShell(
  { scene, patch, children }: { scene: RoomScene; patch?: boolean; children?: Child },
): JSX.Element {
  const { status, round, setup, own } = scene, together = isTogether(setup);
  // A shared board has no stands: a visitor is offered a seat, as in the lobby.
  const layout = isRacing(scene) ? "in-race" : isUnderWay(scene) && !together ? "in-stands" : "in-lobby";

  return (
    <div
      id="room"
      class={`room ${layout} ${setup.puzzle}-room${classOfKind(scene)}`}
      style={together && own ? cssVariables({ hue: hueOf(own) }) : undefined}
      data-status={status}
      data-round={round?.number ?? 0}
      data-patch={patch ? "" : undefined}
    >
      {children}
    </div>
  );
}

/** It begins with a space, unless it is empty. */
function classOfKind(scene: RoomScene): string {
  if (isTogether(scene.setup)) return " together-room";
  if (isPlayNow(scene)) return " play-now-room";
  return isParty(scene) ? " party-room" : "";
}

/** The stream says `lastcall` when a rival has cleared the board, which shortens this game's clock. */
function OwnGame({ game }: { game: GameProps }): JSX.Element {
  return (
    <Arena url={game.url}>
      <Game {...game} />
      <span
        hx-get={game.url}
        hx-trigger="lastcall from:#room"
        hx-include="#seen"
        hidden
      >
      </span>
    </Arena>
  );
}
