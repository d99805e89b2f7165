import type { JSX } from "hono/jsx/jsx-runtime";
import type { Badges } from "../../core/base/puzzle.ts";
import { LAST_STAGE } from "../../core/link/journey/stages.ts";
import { LAST_LEVEL } from "../../core/link/levels.ts";
import { journey, totalStars } from "../../core/link/modes/journey.ts";
import { isLevelCleared, levels } from "../../core/link/modes/levels.ts";
import { STONE } from "../../core/link/stones.ts";
import type { Summary } from "../../core/store/history.ts";
import { STARS_PER_STAGE } from "../link/map_progress.ts";
import type { Catalogue } from "../messages/en.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";

/** A thumbnail uses only three colours, so that it cannot be used to plan moves while the clock is stopped. */
const COLORS = ["#e8836f", "#e9b949", "#5fb38c"];
const STONE_COLOR = "#7b7f88";

export const linkRecord = {
  modeName: ({ link }: Catalogue, mode: string): string => link.modes[mode as keyof typeof link.modes],
  bestNote: ({ me }: Catalogue, mode: string): string | undefined =>
    mode === levels.name ? me.modes.runs : mode === journey.name ? me.modes.stages : undefined,
  progressNotes,
  Trophies,
  piece: "square",
  colorOf: (kind: number): string => kind === STONE ? STONE_COLOR : COLORS[kind % COLORS.length],
} as const;

/** A run's level, and the score that it counts for if that is not its final one. */
function progressNotes(
  { link: { result } }: Catalogue,
  { facts, score, counted, practice }: Summary,
): string[] {
  if (!facts.level) return [];
  return [
    result.reached(facts.level),
    ...counted && counted !== score && !practice ? [result.counted(counted)] : [],
  ];
}

function Trophies({ badges }: { badges: Badges }): JSX.Element {
  const { trophies } = useUi().t.me;
  const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
  const stars = totalStars(badges);
  const cleared = upTo(LAST_LEVEL).filter((level) => isLevelCleared(badges, level));
  return (
    <>
      <Trophy
        href="/journey"
        icon="star"
        name={trophies.stars}
        won={stars}
        of={LAST_STAGE * STARS_PER_STAGE}
      />
      <Trophy href="/levels" icon="crown" name={trophies.levels} won={cleared.length} of={LAST_LEVEL} />
    </>
  );
}

function Trophy(
  { href, icon, name, won, of }: { href: string; icon: string; name: string; won: number; of: number },
): JSX.Element {
  return (
    <a class="card trophy" href={href}>
      <Icon name={icon} /> <small>{name}</small>{" "}
      <span>
        <b>{won}</b> / {of}
      </span>
      <progress value={won} max={of} aria-hidden="true"></progress>
      <br />
    </a>
  );
}
