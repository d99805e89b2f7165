import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { newPublicId } from "../../core/base/ids.ts";
import { RecentMap } from "../../core/base/recent.ts";
import { isTogether } from "../../core/match/together/partners.ts";
import { recentAttack } from "../../core/rooms/attacks.ts";
import { lastCaller } from "../../core/rooms/news.ts";
import { isParty, isPlayNow } from "../../core/rooms/room.ts";
import type { RoomScene, SharedScene } from "../../core/rooms/scene.ts";
import { cssVariables } from "../board/style.ts";
import { Game, type GameProps } from "../game/game.tsx";
import { Arena } from "../game/shell.tsx";
import { Copyable } from "../parts/forms.tsx";
import { sharedAddress } from "../parts/link_preview.tsx";
import { QrCode } from "../parts/share.tsx";
import { useUi } from "../ui.ts";
import { Arrangements, type NameProps, NextStep } from "./actions.tsx";
import { Heading } from "./heading.tsx";
import { HostActions } from "./host.tsx";
import { hueOf } from "./hue.ts";
import { Bulletin, Count, TimeLeft } from "./news.tsx";
import { PhrasePicker, Phrases } from "./phrases.tsx";
import { isRacing, isUnderWay, Seats } from "./seats.tsx";
import { roomUrl } from "./urls.ts";
import { spacedCode } from "./words.ts";

export interface RoomProps extends NameProps {
  /** The visitor's own game, if they race in this round. */
  game?: GameProps;
  /** The visitor pressed Ready for a game that the host had changed. */
  changed?: boolean;
}

/** The answer to every form of the room. views/rooms/updates.tsx keeps its parts up to date in between. */
export function Room(props: RoomProps): JSX.Element {
  const { t } = useUi(),
    { scene, game, changed } = props,
    who = lastCaller(scene),
    attack = recentAttack(scene);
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
      <p class="toast reconnecting" data-words={t.rooms.reconnecting}></p>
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
  const kind = together
    ? " together-room"
    : isPlayNow(scene)
    ? " play-now-room"
    : isParty(scene)
    ? " party-room"
    : "";
  return (
    <div
      id="room"
      class={`room ${layout} ${setup.puzzle}-room${kind}`}
      style={together && own ? cssVariables({ hue: hueOf(own) }) : undefined}
      data-status={status}
      data-round={round?.number ?? 0}
      data-patch={patch ? "" : undefined}
    >
      {children}
    </div>
  );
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

/** A QR code takes as long to draw as the rest of a room, and every answer has it. */
const qrCodes = new RecentMap<string, JSX.Element>(300);

function addressOf({ code, language }: SharedScene): string {
  return sharedAddress(useUi(), { path: roomUrl(code), language });
}

export function RoomQrCode({ scene }: { scene: SharedScene }): JSX.Element {
  const { t, language } = useUi(), address = addressOf(scene), key = `${language} ${address}`;
  if (!qrCodes.has(key)) qrCodes.set(key, QrCode({ text: address, label: t.share.qr }));
  return qrCodes.get(key)!;
}

export function Invitation({ scene }: { scene: RoomScene }): JSX.Element {
  const { invite, code: { label } } = useUi().t.rooms, { code } = scene;
  return (
    <section class="card invitation">
      <h2>{invite.title}</h2>
      <p class="muted">{invite.note}</p>
      <p>
        <small>{label}</small> <b translate="no">{spacedCode(code)}</b>
      </p>
      <RoomQrCode scene={scene} />
      <Copyable text={addressOf(scene)} />
    </section>
  );
}

/**
 * The element that holds a stream open. It gets a new id in every answer to a form, so htmx connects again. The new
 * stream sends the whole room, which corrects an answer that arrived after a newer message, and it carries any cookie
 * that joining has set. `every 3s` retries a first connection that fails, which the extension does not do itself.
 */
export function Stream({ url }: { url: string }): JSX.Element {
  return (
    <span
      id={`stream-${newPublicId()}`}
      hx-sse:connect={url}
      hx-trigger="load, every 3s"
      hx-sync="this:drop"
      hx-swap="none"
      hx-config="sse.reconnectMaxDelay:3s, sse.connectTimeout:10s"
      hidden
    >
    </span>
  );
}
