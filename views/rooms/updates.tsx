import type { JSX } from "hono/jsx/jsx-runtime";
import type { News } from "../../core/rooms/news.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { Arrangements, Computers, type NameProps, NextStep } from "./actions.tsx";
import { Heading } from "./heading.tsx";
import { Bulletin, Count } from "./news.tsx";
import { MissingRoom } from "./page.tsx";
import { RoomShell, TimeLeft } from "./room.tsx";
import { isUnderWay, Seats } from "./seats.tsx";
import { roomUrl } from "./urls.ts";

/** What a stream sends: `<hx-partial>`s, which htmx morphs into the elements that they name. None holds a game. */

type Part = (props: NameProps) => JSX.Element;

/** Beside the room's own state and its seats: what can change, by the id of its element. */
const PARTS: Readonly<Record<string, Part>> = {
  "room-heading": Heading,
  "time-left": TimeLeft,
  "next-step": NextStep,
  "computers": Computers,
  "arrangements": Arrangements,
  "count": Count,
};

/** Each is rendered apart, so that only those that differ need be sent. The first states the room and its seats. */
export function updatesOf({ scene, name }: NameProps): JSX.Element[] {
  return [
    <Standings scene={scene} />,
    ...Object.keys(PARTS).map((id) => <PartUpdate id={id} scene={scene} name={name} />),
    <GameFetcher scene={scene} />,
  ];
}

function Standings({ scene }: { scene: RoomScene }): JSX.Element {
  return (
    <>
      {partial("#room", <RoomShell scene={scene} patch />)}
      {partial("#seats", <Seats scene={scene} />)}
    </>
  );
}

function PartUpdate({ id, ...props }: NameProps & { id: string }): JSX.Element {
  const Part = PARTS[id];
  return partial(`#${id}`, <Part {...props} />);
}

export function NewsUpdate(props: { news: News; scene: RoomScene }): JSX.Element {
  return partial("#news", <Bulletin {...props} />, "innerMorph");
}

/** Takes the place of the room, and so of the element that holds the stream open. */
export function Farewell(): JSX.Element {
  return partial("#room", <MissingRoom />, "outerHTML");
}

/** Has a racer's page fetch their board, unless it shows this round's already. */
function GameFetcher({ scene }: { scene: RoomScene }): JSX.Element | null {
  if (!isUnderWay(scene) || !scene.own?.racer) return null;
  const { number } = scene.round!;
  const fetcher = (
    <div
      id="own"
      class="own"
      data-of-round={number}
      hx-get={roomUrl(scene.code)}
      hx-trigger="load"
      hx-select="#own"
      hx-swap="outerHTML"
    >
    </div>
  );
  return partial(`#own:not([data-of-round='${number}'])`, fetcher, "outerHTML");
}

function partial(target: string, element: JSX.Element, swap?: string): JSX.Element {
  return <hx-partial hx-target={target} hx-swap={swap}>{element}</hx-partial>;
}
