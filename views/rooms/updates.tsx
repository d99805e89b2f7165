import type { JSX } from "hono/jsx/jsx-runtime";
import { type News, secondsLeft } from "../../core/rooms/news.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { Arrangements, HostActions, type NameProps, NextStep } from "./actions.tsx";
import { Heading } from "./heading.tsx";
import { Bulletin, Count, isCounted, isWatching, TimeLeft } from "./news.tsx";
import { MissingRoom } from "./page.tsx";
import { RoomShell } from "./room.tsx";
import { isUnderWay, Seats } from "./seats.tsx";
import { roomUrl } from "./urls.ts";

/** What a stream sends: `<hx-partial>`s, which htmx morphs into the elements that they name. None holds a game. */

/** All that each group of parts depends on, as text to compare. */
export type Outline = Readonly<Record<"standings" | "panels" | "seconds", string>>;

interface UpdateProps extends NameProps {
  outline: Outline;
  /** What the reader has been sent, if anything. */
  shown?: Outline;
  news: News | null;
}

export function outlineOf(scene: RoomScene): Outline {
  const { status, round, seats, setup, own, full, mayTakeOver, maySkip } = scene;
  const standings = JSON.stringify([status, round?.number, setup, seats, mayTakeOver]);
  const part = [round?.number, full, own?.seat, own?.racer?.track.finishedAt, maySkip];
  return {
    standings,
    // No move changes them, so a round's many messages are small.
    panels: isUnderWay(scene) ? part.join() : standings + round?.racers.map(({ name }) => name),
    seconds: [status, (isWatching(scene) || isCounted(scene)) && secondsLeft(scene), part].join(),
  };
}

/** It always states the room and its seats, so a program needs only the latest. */
export function RoomUpdate({ outline, shown, news, ...props }: UpdateProps): JSX.Element {
  const { scene } = props;
  return (
    <>
      {partial("#room", <RoomShell scene={scene} patch />)}
      {partial("#seats", <Seats scene={scene} />)}
      {outline.panels !== shown?.panels && [
        partial("#room-heading", <Heading scene={scene} />),
        partial("#next-step", <NextStep {...props} />),
        partial("#host-actions", <HostActions scene={scene} />),
        partial("#arrangements", <Arrangements scene={scene} />),
        <GameFetcher scene={scene} />,
      ]}
      {outline.seconds !== shown?.seconds && [
        partial("#time-left", <TimeLeft scene={scene} />),
        partial("#count", <Count scene={scene} />),
      ]}
      {news && partial("#news", <Bulletin news={news} scene={scene} />, "innerMorph")}
    </>
  );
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
