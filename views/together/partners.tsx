import type { JSX } from "hono/jsx/jsx-runtime";
import type { RoomScene } from "../../core/rooms/scene.ts";
import type { SeatScene } from "../../core/rooms/shared_scene.ts";
import { cssVariables } from "../board/style.ts";
import type { Catalogue } from "../messages/en.ts";
import { hueOf } from "../rooms/hue.ts";
import { Avatar } from "../rooms/seat_parts.tsx";
import { nameOf } from "../rooms/words.ts";
import { useUi } from "../ui.ts";

/** Who has a seat, in their colours, with the pairs that each has taken. At the board it lies in the page's bar. */
export function Partners({ scene }: { scene: RoomScene }): JSX.Element {
  return (
    <ol id="seats" class="partners" aria-label={useUi().t.rooms.seats.label}>
      {scene.seats.map((seat) => <Partner scene={scene} seat={seat} />)}
    </ol>
  );
}

function Partner({ scene, seat }: { scene: RoomScene; seat: SeatScene }): JSX.Element {
  const { t } = useUi(), pairs = seat.racer?.progress.amount ?? 0, isOwn = seat === scene.own;
  return (
    <li
      id={`seat-${seat.seat}`}
      style={cssVariables({ hue: hueOf(seat) })}
      data-seat={seat.seat}
      data-rival={seat.kind}
      data-progress={pairs}
      data-away={seat.away ? "" : undefined}
      aria-current={isOwn ? "true" : undefined}
    >
      <Avatar occupant={seat} />{" "}
      <b class="name">
        <bdi>{nameOf(t, seat)}</bdi>
        {isOwn && <small>{t.punctuation.brackets(t.rooms.seats.you)}</small>}
        {seat.away && <small>{t.punctuation.brackets(t.together.away)}</small>}
      </b>{" "}
      {scene.status === "racing" && (
        <span class="tally">
          <span aria-hidden="true">{pairs}</span> <span class="unseen">{t.together.pairs(pairs)}</span>
        </span>
      )}
    </li>
  );
}

/** What the others did during the visitor's break. It goes with the visitor's next click. */
export function Meanwhile({ scene }: { scene: RoomScene }): JSX.Element {
  return <p id="meanwhile" class="meanwhile">{meanwhileText(useUi().t, scene)}</p>;
}

export function meanwhileText(t: Catalogue, { meanwhile, round }: RoomScene): string {
  const shares = meanwhile.flatMap(({ seat, pairs }) => {
    const partner = round!.racers.find((racer) => racer.seat === seat);
    return partner ? [[nameOf(t, partner), pairs] as const] : [];
  });
  return shares.length > 0 ? t.together.meanwhile(shares) : "";
}
