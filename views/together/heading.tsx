import type { JSX } from "hono/jsx/jsx-runtime";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { cssVariables } from "../board/style.ts";
import type { Catalogue } from "../messages/en.ts";
import { Confetti } from "../parts/confetti.tsx";
import { Icon } from "../parts/icon.tsx";
import { hueOf } from "../rooms/hue.ts";
import { Avatar } from "../rooms/seat_parts.tsx";
import { hostNameOf, nameOf } from "../rooms/words.ts";
import { useUi } from "../ui.ts";

/** Says where the visitor stands. After a cleared board it celebrates everyone. */
export function Heading({ scene }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi(), { own, obstacle, status } = scene, { advice } = t.together;
  const words = obstacle ? advice[obstacle] : !own ? advice.join : status === "waiting" && advice.start;
  return (
    <header id="room-heading" class="room-heading">
      <h2>{titleOf(t, scene)}</h2>
      {wasCleared(scene) && <Shares scene={scene} />}
      {wasCleared(scene) && own?.racer && <Confetti />}
      {words && <p class="muted">{words}</p>}
    </header>
  );
}

export function wasCleared({ status, round }: RoomScene): boolean {
  return status === "done" && round!.racers[0].progress.cleared;
}

export function titleOf({ together: { heading, preview } }: Catalogue, scene: RoomScene): string {
  const { status, own } = scene;
  if (wasCleared(scene)) return own?.racer ? heading.cleared : heading.clearedByOthers;
  if (status === "done") return heading.ended;
  if (!own) return preview.subject(hostNameOf(scene));
  return status === "racing" ? heading.underWay : heading.open;
}

/** Each one's pairs, in the order of the seats, since nobody has beaten anybody. */
function Shares({ scene: { round, seats } }: { scene: RoomScene }): JSX.Element {
  const { t } = useUi();
  const helpers = round!.racers
    .filter(({ seat, progress }) => progress.amount > 0 || seats.some((other) => other.seat === seat))
    .sort((a, b) => a.seat - b.seat);
  return (
    <ul id={`shares-${round!.number}`} class="shares">
      {helpers.map((partner, n) => (
        <li style={cssVariables({ hue: hueOf(partner), n })}>
          <Icon name="star" /> <Avatar occupant={partner} />{" "}
          <b>
            <bdi>{nameOf(t, partner)}</bdi>
          </b>{" "}
          <span>{t.together.pairs(partner.progress.amount)}</span>
        </li>
      ))}
    </ul>
  );
}
