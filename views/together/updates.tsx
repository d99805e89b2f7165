import type { JSX } from "hono/jsx/jsx-runtime";
import { isRacing, type RoomScene } from "../../core/rooms/scene.ts";
import type { Message } from "../game/presenter.ts";
import type { Catalogue } from "../messages/en.ts";
import { type Part, part } from "../parts/partials.tsx";
import type { NameProps } from "../rooms/actions.tsx";
import { Announcement } from "../rooms/news.tsx";
import { PhrasePicker } from "../rooms/phrases.tsx";
import { RoomShell } from "../rooms/room.tsx";
import { gameFetcher, phrasesPart, updateOf } from "../rooms/updates.tsx";
import { nameOf } from "../rooms/words.ts";
import { useUi } from "../ui.ts";
import { Arrangements, TogetherStep } from "./actions.tsx";
import { Heading, titleOf, wasCleared } from "./heading.tsx";
import { Meanwhile, meanwhileText, Partners } from "./partners.tsx";

/** What the stream of a room of Together sends about the room. routes/own_board.tsx sends the board. */
export function TogetherUpdate({ shown, ...props }: NameProps & { shown?: RoomScene }): JSX.Element | null {
  return updateOf(shown, props.scene, (scene) => partsOf({ ...props, scene }), bulletinOf);
}

function partsOf(props: NameProps): Part[] {
  const { t } = useUi(), { scene } = props;
  const { status, round, setup, options, locked, own, isHost, obstacle, seats, removals } = scene;
  const role = [status, round?.number, own?.seat, isRacing(scene), isHost, obstacle];
  const names = seats.map((seat) => [seat.seat, nameOf(t, seat)]);
  const tallies = seats.map(({ racer, away }) => [racer?.progress.amount, away]);
  const hosting = isHost && [setup, options, locked, names, removals.map((who) => nameOf(t, who))];
  const helpers = status === "done" && round!.racers.map((racer) => nameOf(t, racer));
  return [
    part("room", role, () => <RoomShell scene={scene} patch />),
    part("seats", [role, names, tallies], () => <Partners scene={scene} />),
    part("room-heading", [role, names, helpers], () => <Heading scene={scene} />),
    part("next-step", [role, options, own && nameOf(t, own)], () => <TogetherStep {...props} />),
    part("arrangements", [role, hosting], () => <Arrangements scene={scene} />),
    part("meanwhile", meanwhileText(t, scene), () => <Meanwhile scene={scene} />),
    part("phrase-picker", own?.seat ?? [scene.phrases.length > 0], () => <PhrasePicker scene={scene} />),
    phrasesPart(scene),
    ...isRacing(scene) ? [gameFetcher(scene)] : [],
  ];
}

function bulletinOf(before: RoomScene, scene: RoomScene): JSX.Element | null {
  const message = newsOf(useUi().t, before, scene);
  return message && <Announcement id={`news-${scene.now}`} message={message} />;
}

/** A partner's pair is only spoken, since the board shows it. */
function newsOf(t: Catalogue, before: RoomScene, scene: RoomScene): Message | null {
  const { status, round, seats, own } = scene;
  if (status !== before.status || round?.number !== before.round?.number) {
    if (status === "racing") return { heard: t.together.begun, sound: "go" };
    return { heard: titleOf(t, scene), sound: wasCleared(scene) ? "win" : "bell" };
  }
  for (const seat of seats.filter((seat) => seat !== own)) {
    const was = before.seats.find((old) => old.seat === seat.seat), name = nameOf(t, seat);
    if (!was) return { text: t.rooms.news.joined(name), sound: "select" };
    const pairs = seat.racer?.progress.amount ?? 0;
    if (pairs > (was.racer?.progress.amount ?? 0)) return { heard: t.together.took(name) };
  }
  return null;
}
