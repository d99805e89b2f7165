import type { JSX } from "hono/jsx/jsx-runtime";
import type { Occupant } from "../../core/rooms/occupants.ts";
import { isParty } from "../../core/rooms/room.ts";
import type { SharedScene } from "../../core/rooms/shared_scene.ts";
import { cssVariables } from "../board/style.ts";
import type { Catalogue } from "../messages/en.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { hueOf } from "./hue.ts";
import { Avatar } from "./seat_parts.tsx";
import { outcomeOf } from "./seat_words.ts";
import { fullNameOf } from "./words.ts";

const STEPS = 3;

/**
 * Who stands on the podium, from first to third: the series' best once it is over, and otherwise the round's. A party's
 * podium has only those who scored.
 */
export function podiumOf(t: Catalogue, scene: SharedScene): { who: Occupant; note: string }[] {
  const { status, round, champion, seriesPlaces } = scene;
  const isEarned = (score: number): boolean => score > 0 || !isParty(scene);
  if (champion) {
    return seriesPlaces.slice(0, STEPS).filter(({ points }) => isEarned(points)).map((who) => ({
      who,
      note: t.rooms.party.series.points(who.points),
    }));
  }
  if (status !== "done" || !round!.winner) return [];
  const best = round!.racers.slice(0, STEPS);
  return best.filter(({ progress }) => !progress.absent && isEarned(progress.amount)).map((who) => (
    { who, note: outcomeOf(t, round!, who.progress) }
  ));
}

export function Podium({ scene }: { scene: SharedScene }): JSX.Element | null {
  const { t } = useUi(), steps = podiumOf(t, scene);
  if (steps.length === 0) return null;
  return (
    <ol id={`podium-${scene.round!.number}`} class="podium">
      {steps.map(({ who, note }, rank) => (
        <li style={cssVariables({ hue: hueOf(who) })}>
          {rank === 0 && <Icon name="crown" />}
          <Avatar occupant={who} /> <b>{fullNameOf(t, who)}</b> <small>{note}</small>{" "}
          <span class="step" aria-hidden="true">{rank + 1}</span>
        </li>
      ))}
    </ol>
  );
}
