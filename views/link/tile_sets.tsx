import type { JSX } from "hono/jsx/jsx-runtime";
import type { Badges } from "../../core/base/puzzle.ts";
import {
  CHAPTER_SETS,
  type ChapterSet,
  isChapterSet,
  starsMissing,
} from "../../core/link/journey/tile_sets.ts";
import { totalStars } from "../../core/link/modes/journey.ts";
import css from "../../static/css/tile_sets.css" with { type: "text" };
import { PREVIEW, previewSvg } from "../art/tiles.ts";
import { asset, styleSheet } from "../assets.ts";
import type { RewardsPresenter } from "../game/presenter.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import { leadingBack } from "../urls.ts";

/** The chapters' tile sets as things to unlock: in Settings, on the map and on a result. */

export const TILE_SETS_SHEET = styleSheet("tile-sets.css", css);

const PREVIEWS = new Map(CHAPTER_SETS.map((set) => [set, asset(`${set}-tiles.svg`, previewSvg(set))]));

export const tileSetRewards: RewardsPresenter = {
  setting: "tiles",
  sheet: TILE_SETS_SHEET,
  Choices: TileSetChoices,
  Earned: UnlockedSets,
};

function Preview({ set }: { set: ChapterSet }): JSX.Element {
  return (
    <img src={PREVIEWS.get(set)!.url} alt="" width={PREVIEW.width} height={PREVIEW.height} loading="lazy" />
  );
}

/** More radio buttons for the `tiles` setting. The set in use can stay chosen, even after a sign-out. */
function TileSetChoices({ chosen, badges }: { chosen: string; badges: Badges }): JSX.Element {
  const { t, settings } = useUi(), words = t.tileSets, stars = totalStars(badges);
  return (
    <div id="tile-sets" class="tile-sets">
      <small>{words.about(stars)}</small> {CHAPTER_SETS.map((set) => {
        const missing = set === settings.tiles ? 0 : starsMissing(set, stars);
        return (
          <label>
            <input type="radio" name="tiles" value={set} checked={set === chosen} disabled={missing > 0} />
            {" "}
            <span>
              <Preview set={set} /> <b>{t.journey.chapters[set]}</b>{" "}
              <small>
                {missing > 0 && <Icon name="lock" />} {missing > 0 ? words.needs(missing) : words.unlocked}
              </small>
            </span>
            {" "}
          </label>
        );
      })}
    </div>
  );
}

/** For a chapter's signpost. */
export function TileSetLink({ set, stars }: { set: ChapterSet; stars: number }): JSX.Element {
  const words = useUi().t.tileSets, missing = starsMissing(set, stars);
  return (
    <a class="tile-set-link" href="/settings#tile-sets" data-set={set} data-missing={missing}>
      <Preview set={set} /> {missing > 0 ? words.onMap(missing) : words.unlockedOnMap}
    </a>
  );
}

/** Announces the sets that a game unlocked. Each button chooses its set and leads back to the result. */
function UnlockedSets({ rewards, url }: { rewards: readonly string[]; url: string }): JSX.Element {
  const { t, settings } = useUi(), words = t.tileSets;
  return (
    <>
      {rewards.filter(isChapterSet).map((set) => (
        <form class="unlocked-set" method="post" action={leadingBack("/settings", url.split("?")[0])}>
          <b>{words.won(t.journey.chapters[set])}</b> <Preview set={set} /> {settings.tiles === set
            ? <small>{words.inUse}</small>
            : <button type="submit" class="button" name="tiles" value={set}>{words.use}</button>}
        </form>
      ))}
    </>
  );
}
