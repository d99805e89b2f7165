import type { JSX } from "hono/jsx/jsx-runtime";
import { Game } from "../game/game.tsx";
import { Arena } from "../game/shell.tsx";
import { Icon } from "../parts/icon.tsx";
import { Invitation } from "../rooms/invitation.tsx";
import { PhrasePicker, Phrases } from "../rooms/phrases.tsx";
import { type RoomProps, RoomShell } from "../rooms/room.tsx";
import { Stream } from "../rooms/stream.tsx";
import { roomUrl } from "../rooms/urls.ts";
import { useUi } from "../ui.ts";
import { Arrangements, TogetherStep } from "./actions.tsx";
import { Heading } from "./heading.tsx";
import { Meanwhile, Partners } from "./partners.tsx";

/**
 * A room whose people clear one board. A board may last for weeks, so the invitation and the arrangements stay within
 * reach during it: `#room-menu` lays them over the board.
 */
export function TogetherRoom(props: RoomProps): JSX.Element {
  const { t } = useUi(), { scene, game, changed } = props, url = roomUrl(scene.code);
  return (
    <RoomShell scene={scene}>
      <section class="card gathering">
        <Heading scene={scene} />
        {changed && <p id="game-changed" class="field-error" role="alert">{t.rooms.news.changed}</p>}
        <TogetherStep {...props} />
        <Partners scene={scene} />
      </section>
      <details id="room-menu" class="room-menu">
        <summary class="tool" title={t.together.menu} aria-controls="wings">
          <Icon name="friends" /> <span>{t.together.menu}</span>
        </summary>
      </details>
      <div id="wings" class="wings">
        <Invitation scene={scene} />
        <section class="card sayings">
          <PhrasePicker scene={scene} />
        </section>
        <Arrangements scene={scene} />
      </div>
      <Meanwhile scene={scene} />
      <div id="own" class="own" data-of-round={game && scene.round!.number}>
        {game && (
          <Arena url={game.url}>
            <Game {...game} />
          </Arena>
        )}
      </div>
      <Phrases scene={scene} />
      <p id="news" class="news" role="status"></p>
      <Stream url={`${url}/events`} />
    </RoomShell>
  );
}
