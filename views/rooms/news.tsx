import type { JSX } from "hono/jsx/jsx-runtime";
import { LAST_SECONDS, type News, secondsLeft } from "../../core/rooms/news.ts";
import { isOnOwnSide, isOwn, type RoomScene } from "../../core/rooms/scene.ts";
import { AttackToast } from "../battle/room.tsx";
import type { Message } from "../game/presenter.ts";
import type { Catalogue } from "../messages/en.ts";
import { useUi } from "../ui.ts";
import { fullNameOf } from "./words.ts";

export function Bulletin({ news, scene }: { news: News; scene: RoomScene }): JSX.Element {
  if (news.type === "attack") {
    const { target, at } = news.attack;
    return (
      <span id={`news-attack-${target.seat}-${at}`}>
        <AttackToast attack={news.attack} scene={scene} />
      </span>
    );
  }
  return <Announcement id={`news-${news.type}-${scene.now}`} message={messageOf(useUi().t, news, scene)} />;
}

/** What goes into the room's live region. A new id has it shown, read and sounded anew. */
export function Announcement({ id, message }: { id: string; message: Message }): JSX.Element {
  const { text, heard, sound } = message;
  return (
    <span id={id} data-sound={sound}>
      {text && <span class="toast" aria-hidden={heard === "" ? "true" : undefined}>{text}</span>}
      {heard && <span class="unseen">{heard}</span>}
    </span>
  );
}

/** `heard` is empty for news that a screen reader is spared. */
function messageOf(t: Catalogue, news: Exclude<News, { type: "attack" }>, scene: RoomScene): Message {
  const words = t.rooms.news, own = scene.own?.racer;
  switch (news.type) {
    case "joined":
      return { text: words.joined(fullNameOf(t, news.who)), sound: "select" };
    case "hosts":
      return {
        text: isOwn(scene, news.who) ? words.youHost : words.hosts(fullNameOf(t, news.who)),
        sound: "select",
      };
    case "changed":
      return { text: words.changed, sound: "select" };
    case "removed":
      return { heard: t.rooms.heading.removed, sound: "select" };
    case "counting":
      return { heard: words.counting };
    case "go":
      return { text: words.go, sound: "go" };
    case "leads":
      if (isOwn(scene, news.who)) return { text: words.youLead, sound: "ahead" };
      return { text: words.leads(fullNameOf(t, news.who)), sound: "behind" };
    case "passing":
      return { text: words.youPass(news.place), heard: "", sound: "ahead" };
    case "passed":
      return { text: words.passed(fullNameOf(t, news.who)), heard: "", sound: "behind" };
    case "cleared":
      return isOwn(scene, news.who)
        ? { heard: t.rooms.heading.cleared }
        : { text: words.cleared(fullNameOf(t, news.who), secondsLeft(scene)), sound: "bell" };
    case "lastSeconds":
      return { heard: words.lastSeconds };
    case "result": {
      const { winner } = scene.round!;
      const heard = winner
        ? words.result(fullNameOf(t, winner), own?.place ?? null)
        : t.rooms.heading.noWinner;
      return { heard, sound: winner && isOnOwnSide(scene, winner) ? "win" : "bell" };
    }
  }
}

export function isCounted(scene: RoomScene): boolean {
  return scene.status === "counting" || scene.status === "racing" && secondsLeft(scene) <= LAST_SECONDS;
}

/** The count to the start, and the last seconds. The stream sends each number. */
export function Count({ scene }: { scene: RoomScene }): JSX.Element {
  const left = secondsLeft(scene);
  return (
    <div id="count" class="count" aria-hidden="true">
      {isCounted(scene) && <b id={`count-${left}`} data-sound="tick">{left}</b>}
    </div>
  );
}

export function isWatching({ status, own }: RoomScene): boolean {
  return status === "racing" && own?.racer?.progress.finishedAt !== null;
}

/** For those who watch. A racer has their game's clock. */
export function TimeLeft({ scene }: { scene: RoomScene }): JSX.Element {
  return (
    <p id="time-left" class="time-left" role="timer">
      {isWatching(scene) && useUi().t.rooms.secondsLeft(secondsLeft(scene))}
    </p>
  );
}
