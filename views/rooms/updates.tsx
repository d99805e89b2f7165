import type { JSX } from "hono/jsx/jsx-runtime";
import { newsOf, secondsLeft } from "../../core/rooms/news.ts";
import { seesRoster } from "../../core/rooms/party.ts";
import { isParty } from "../../core/rooms/room.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { isUnderWay } from "../../core/rooms/shared_scene.ts";
import { changedParts, type Part, part, partials } from "../parts/partials.tsx";
import { useUi } from "../ui.ts";
import { Arrangements, mayEnter, type NameProps, NextStep } from "./actions.tsx";
import { Heading } from "./heading.tsx";
import { HostActions, keepsOrder } from "./host.tsx";
import { Bulletin, Count, isCounted, isWatching, TimeLeft } from "./news.tsx";
import { MissingRoom } from "./page.tsx";
import { PhrasePicker, Phrases, phrasesShown } from "./phrases.tsx";
import { RoomShell } from "./room.tsx";
import { Seats, seatsValue } from "./seats.tsx";
import { roomUrl } from "./urls.ts";
import { nameOf } from "./words.ts";

/** What a room's stream sends. No message holds a game. */

interface UpdateProps extends NameProps {
  /** The scene that the reader was last sent, if any. */
  shown?: RoomScene;
}

/** A cache. Each reader has scenes of their own, and the scene of one message is the `shown` of the next. */
const partsByScene = new WeakMap<RoomScene, Part[]>();

export function RoomUpdate({ shown, ...props }: UpdateProps): JSX.Element | null {
  return updateOf(shown, props.scene, (scene) => partsOf({ ...props, scene }));
}

/**
 * The message that takes a reader from one scene to the next, or null if they would see no difference. `partsOf` gives
 * the room's attributes and its seats first.
 */
export function updateOf(
  shown: RoomScene | undefined,
  scene: RoomScene,
  partsOf: (scene: RoomScene) => Part[],
  bulletinOf = raceBulletin,
): JSX.Element | null {
  const parts = partsOf(scene), [shell, seats, ...others] = parts;
  const changed = changedParts(shown ? partsByScene.get(shown) ?? partsOf(shown) : [], parts);
  partsByScene.set(scene, parts);
  if (changed.length === 0) return null;

  const news = shown && bulletinOf(shown, scene);
  const bulletin = news && { ...part("news", null, () => news), swap: "innerMorph" };
  // Every message states the room and its seats, so that a program needs only the latest.
  const sent = [
    shell,
    seats,
    ...others.filter((other) => changed.includes(other)),
    ...bulletin ? [bulletin] : [],
  ];
  return <>{partials(sent)}</>;
}

function raceBulletin(before: RoomScene, scene: RoomScene): JSX.Element | null {
  const news = newsOf(before, scene);
  return news && <Bulletin news={news} scene={scene} />;
}

/** Replaces the room, and with it the element that holds the stream open. */
export function Farewell(): JSX.Element {
  return <>{partials([{ ...part("room", null, () => <MissingRoom />), swap: "outerHTML" }])}</>;
}

function partsOf(props: NameProps): Part[] {
  const { t } = useUi(), { scene } = props, party = isParty(scene), seats = seatsValue(scene);
  const { status, round, setup, options, locked, own, isHost, obstacle, mayTakeOver, maySkip } = scene;
  const role = [
    round?.number,
    obstacle,
    isHost,
    own?.seat,
    own?.racer?.progress.finishedAt,
    maySkip,
    mayEnter(scene),
  ]
    .join();
  const settings = JSON.stringify([isUnderWay(scene), role, setup, options, locked]);
  const removed = scene.removals.map((who) => nameOf(t, who));
  // During a round the panels do not depend on the seats, which keeps its many messages small.
  const panels = isUnderWay(scene) ? settings : [settings, mayTakeOver, scene.present, removed, seats].join();
  const removable = keepsOrder(scene) && [removed, scene.seats.map((seat) => [seat.seat, nameOf(t, seat)])];
  const seconds = [status, role, (isWatching(scene) || isCounted(scene)) && secondsLeft(scene)].join();
  return [
    part("room", [status, role, party].join(), () => <RoomShell scene={scene} patch />),
    seesRoster(scene) ? rosterFetcher(scene, seats) : part("seats", seats, () => <Seats scene={scene} />),
    part("room-heading", panels, () => <Heading scene={scene} />),
    // Forms are not sent again at each arrival, since someone may be filling them in.
    part("next-step", party ? settings + (own && nameOf(t, own)) : panels, () => <NextStep {...props} />),
    part("host-actions", isHost && [panels, removable].join(), () => <HostActions scene={scene} />),
    part("arrangements", settings, () => <Arrangements scene={scene} />),
    part(
      "phrase-picker",
      [status === "waiting", own?.seat ?? scene.phrases.length > 0],
      () => <PhrasePicker scene={scene} />,
    ),
    phrasesPart(scene),
    ...isUnderWay(scene) && own?.racer ? [gameFetcher(scene)] : [],
    part("time-left", seconds, () => <TimeLeft scene={scene} />),
    part("count", seconds, () => <Count scene={scene} />),
  ];
}

export function phrasesPart(scene: RoomScene): Part {
  const { t } = useUi(), value = phrasesShown(scene).map(({ who, at }) => [nameOf(t, who), at]);
  return part("phrases", value, () => <Phrases scene={scene} />);
}

/** Has the page of a party's host fetch all the seats, which only the big screen's messages hold. */
function rosterFetcher({ code }: RoomScene, seats: string): Part {
  const render = (): JSX.Element => (
    <span
      id="roster-fetcher"
      hx-get={roomUrl(code)}
      hx-trigger="load"
      hx-select="#seats"
      hx-target="#seats"
      hidden
    >
    </span>
  );
  return { ...part("roster-fetcher", seats, render), swap: "outerHTML" };
}

/** Has a racer's page fetch their board. The selector matches nothing if the page shows this round's already. */
export function gameFetcher({ code, round }: RoomScene): Part {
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
