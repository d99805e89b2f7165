import type { JSX } from "hono/jsx/jsx-runtime";
import { newsOf, secondsLeft } from "../../core/rooms/news.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { changedParts, type Part, part, partials } from "../parts/partials.tsx";
import { Arrangements, HostActions, type NameProps, NextStep } from "./actions.tsx";
import { Heading } from "./heading.tsx";
import { Bulletin, Count, isCounted, isWatching, TimeLeft } from "./news.tsx";
import { MissingRoom } from "./page.tsx";
import { RoomShell } from "./room.tsx";
import { isUnderWay, Seats, seatsValue } from "./seats.tsx";
import { roomUrl } from "./urls.ts";

/** What a room's stream sends. No message holds a game. */

interface UpdateProps extends NameProps {
  /** The scene that the reader was last sent, if any. */
  shown?: RoomScene;
}

/** Renders nothing if the reader would see no difference. */
export function RoomUpdate({ shown, ...props }: UpdateProps): JSX.Element | null {
  const { scene } = props, [shell, seats, ...others] = partsOf(props);
  const changed = changedParts(shown ? partsOf({ ...props, scene: shown }) : [], [shell, seats, ...others]);
  if (changed.length === 0) return null;

  const news = shown && newsOf(shown, scene);
  const bulletin = news &&
    { ...part("news", news, () => <Bulletin news={news} scene={scene} />), swap: "innerMorph" };
  // Every message states the room and its seats, so that a program needs only the latest.
  const sent = [
    shell,
    seats,
    ...others.filter((other) => changed.includes(other)),
    ...bulletin ? [bulletin] : [],
  ];
  return <>{partials(sent)}</>;
}

/** Replaces the room, and with it the element that holds the stream open. */
export function Farewell(): JSX.Element {
  return <>{partials([{ ...part("room", null, () => <MissingRoom />), swap: "outerHTML" }])}</>;
}

function partsOf(props: NameProps): Part[] {
  const { scene } = props, { status, round, setup, own, full, mayTakeOver, maySkip } = scene;
  const role = [round?.number, full, own?.seat, own?.racer?.progress.finishedAt, maySkip].join();
  // During a round the panels do not depend on the seats, which keeps its many messages small.
  const panels = isUnderWay(scene) ? role : JSON.stringify([role, setup, mayTakeOver]) + seatsValue(scene);
  const seconds = [status, role, (isWatching(scene) || isCounted(scene)) && secondsLeft(scene)].join();
  return [
    part("room", status + role, () => <RoomShell scene={scene} patch />),
    part("seats", seatsValue(scene), () => <Seats scene={scene} />),
    part("room-heading", panels, () => <Heading scene={scene} />),
    part("next-step", panels, () => <NextStep {...props} />),
    part("host-actions", panels, () => <HostActions scene={scene} />),
    part("arrangements", panels, () => <Arrangements scene={scene} />),
    ...isUnderWay(scene) && own?.racer ? [gameFetcher(scene)] : [],
    part("time-left", seconds, () => <TimeLeft scene={scene} />),
    part("count", seconds, () => <Count scene={scene} />),
  ];
}

/** Has a racer's page fetch their board. The selector matches nothing if the page shows this round's already. */
function gameFetcher({ code, round }: RoomScene): Part {
  const { number } = round!;
  return {
    target: `#own:not([data-of-round='${number}'])`,
    value: number,
    swap: "outerHTML",
    render: () => (
      <div
        id="own"
        class="own"
        data-of-round={number}
        hx-get={roomUrl(code)}
        hx-trigger="load"
        hx-select="#own"
        hx-swap="outerHTML"
      >
      </div>
    ),
  };
}
