import type { JSX } from "hono/jsx/jsx-runtime";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { Icon } from "../parts/icon.tsx";
import { Leave, NameField, type NameProps } from "../rooms/actions.tsx";
import { RoomForm } from "../rooms/form.tsx";
import { Lock, Removals } from "../rooms/host.tsx";
import { roomUrl } from "../rooms/urls.ts";
import { nameOf } from "../rooms/words.ts";
import { useUi } from "../ui.ts";
import { leadingBack } from "../urls.ts";
import { BOARDS } from "./link.ts";

/** What to do next: sit down, or start a board. */
export function TogetherStep(props: NameProps): JSX.Element {
  const { t } = useUi(), { code, own, obstacle, status, round } = props.scene;
  const replay = status === "done" && round!.racers[0].progress.replay;
  return (
    <div id="next-step" class="next-step">
      {(own ? status !== "racing" : !obstacle) && (
        <RoomForm code={code}>
          <NameField {...props} joinLabel={t.together.join} />
          {own && (
            <button id="ready" type="submit" name="do" value="ready" class="button primary large">
              {round ? t.together.next : t.together.start}
            </button>
          )}
        </RoomForm>
      )}
      {replay && (
        <a class="button" href={`/r/${replay}`}>
          <Icon name="eye" /> {t.replay.title}
        </a>
      )}
    </div>
  );
}

/** All else that someone with a seat, or the host, can do. */
export function Arrangements({ scene }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi(), { code, own, isHost, status } = scene, url = roomUrl(code);
  return (
    <div id="arrangements" class="arrangements">
      {own && (
        <section class="card choices">
          <a class="button" href={leadingBack("/settings", url)}>
            <Icon name="settings" /> {t.settings.title}
          </a>
          {status === "racing" && (
            <a class="button" href={`${leadingBack("/help", url)}#together`}>
              <Icon name="help" /> {t.help.title}
            </a>
          )}
          <Leave code={code} />
        </section>
      )}
      {isHost && (
        <section class="card race-settings">
          {status !== "racing" && <Sizes scene={scene} />}
          <HostChoices scene={scene} />
          <Removals scene={scene} />
          {status === "racing" && <End code={code} />}
        </section>
      )}
    </div>
  );
}

function Sizes({ scene: { code, setup: { options } } }: { scene: RoomScene }): JSX.Element {
  const { size } = useUi().t.together;
  return (
    <div class="presets" role="group" aria-label={size}>
      <b>{size}</b>
      {BOARDS.map((board) => (
        <RoomForm code={code} action="set" fields={{ ...board, shift: options.shift }}>
          <button
            type="submit"
            class="button"
            aria-pressed={`${options.rows === board.rows && options.cols === board.cols}`}
          >
            {`${board.rows}×${board.cols}`}
          </button>
        </RoomForm>
      ))}
    </div>
  );
}

/** A seat never gives way by itself, so the host can free one at any time. */
function HostChoices({ scene }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi(), { code, own, seats, status, options } = scene;
  const names = options.names === "own" ? "generated" : "own";
  return (
    <div class="choices">
      <Lock scene={scene} id="lock" />
      {status !== "racing" && (
        <RoomForm code={code} action="options" fields={{ names }}>
          <button type="submit" class="button">{t.together.names[names]}</button>
        </RoomForm>
      )}
      {seats.filter((seat) => seat !== own).map((seat) => (
        <RoomForm code={code} action="remove" fields={{ seat: `${seat.seat}` }}>
          <button type="submit" class="button">
            <Icon name="close" /> {t.rooms.seats.remove(nameOf(t, seat))}
          </button>
        </RoomForm>
      ))}
    </div>
  );
}

/** Asks for confirmation with a `<details>`, which needs no script. */
function End({ code }: { code: string }): JSX.Element {
  const { end, confirmEnd } = useUi().t.together;
  return (
    <details class="end-board">
      <summary>{end}</summary>
      <RoomForm code={code} action="end">
        <button id="end" type="submit" class="button">{confirmEnd}</button>
      </RoomForm>
    </details>
  );
}
