import type { JSX } from "hono/jsx/jsx-runtime";
import type { Badges } from "../../core/base/puzzle.ts";
import { CHAPTERS, LAST_STAGE, stageOf, STAGES_PER_CHAPTER } from "../../core/link/journey/stages.ts";
import { isStageOpen, nextStage, starsOf, totalStars } from "../../core/link/modes/journey.ts";
import css from "../../static/css/map.css" with { type: "text" };
import stopsCss from "../../static/css/map_stops.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { HiddenFields } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { useUi } from "../ui.ts";
import { chapterStyle, Shape } from "./map_art.tsx";
import { stageFields, stagesFrom, STARS_PER_STAGE, starsIn } from "./map_progress.ts";
import { placeOf, ROAD_BOX, roadTo, stopOf } from "./map_road.ts";
import { TILE_SETS_SHEET, TileSetLink } from "./tile_sets.tsx";

const SHEET = styleSheet("map.css", css, stopsCss);
const WHOLE_ROAD = roadTo(stopOf(LAST_STAGE));

export function MapPage({ badges }: { badges: Badges }): JSX.Element {
  const words = useUi().t.journey;
  const total = <StarCount badges={badges} stages={stagesFrom(1, LAST_STAGE)} />;
  return (
    <Page
      title={words.title}
      description={words.about}
      here="/journey"
      sheets={[SHEET, TILE_SETS_SHEET]}
      tools={total}
    >
      <div class="map">
        <svg class="road" viewBox={ROAD_BOX} preserveAspectRatio="none" aria-hidden="true">
          <path class="verge" d={WHOLE_ROAD} />
          <path class="paving" d={WHOLE_ROAD} />
          <path class="travelled" d={roadTo(stopOf(nextStage(badges)))} />
        </svg>
        {CHAPTERS.map((_, chapter) => <Chapter chapter={chapter} badges={badges} />)}
      </div>
    </Page>
  );
}

function StarCount({ badges, stages }: { badges: Badges; stages: readonly number[] }): JSX.Element {
  const won = starsIn(badges, stages), all = stages.length * STARS_PER_STAGE;
  return (
    <span class="star-count" data-stars={won}>
      <Icon name="star" /> <span aria-hidden="true">{won}/{all}</span>{" "}
      <span class="unseen">{useUi().t.journey.stars(won, all)}</span>
    </span>
  );
}

function Chapter({ chapter, badges }: { chapter: number; badges: Badges }): JSX.Element {
  const words = useUi().t.journey;
  const stages = stagesFrom(chapter * STAGES_PER_CHAPTER + 1, STAGES_PER_CHAPTER);
  return (
    <section class="chapter" style={chapterStyle(chapter)}>
      <header class="signpost" style={placeOf(stopOf(stages[0]) - 1)}>
        <h2>
          <small>{words.chapter(chapter + 1)}</small> {words.chapters[CHAPTERS[chapter]]}
        </h2>
        <StarCount badges={badges} stages={stages} />
        <TileSetLink set={CHAPTERS[chapter]} stars={totalStars(badges)} />
      </header>
      <ol start={stages[0]}>{stages.map((stage) => <Stop stage={stage} badges={badges} />)}</ol>
    </section>
  );
}

/** `autofocus` brings the next stage into view with no script. */
function Stop({ stage, badges }: { stage: number; badges: Badges }): JSX.Element {
  const words = useUi().t.journey, { id, shape } = stageOf(stage);
  const stars = starsOf(badges, stage), open = isStageOpen(badges, stage), next = stage === nextStage(badges);
  return (
    <li
      class={next ? "next-stop" : undefined}
      data-stage={stage}
      data-stars={stars}
      style={placeOf(stopOf(stage))}
    >
      <form class="bare" method="post" action="/games">
        <HiddenFields fields={stageFields(stage)} />
        <button
          type="submit"
          class="stop"
          disabled={!open}
          autofocus={next}
          aria-current={next ? "step" : undefined}
        >
          <span class="medal">
            <Shape shape={shape} />
            {!open && <Icon name="lock" />}
          </span>
          <span class="caption">
            <b>{stage}</b> {words.stages[id]}
          </span>{" "}
          {stars > 0 && <Stars won={stars} />}
          {!open && <span class="unseen">{words.locked}</span>}
          {next && !stars && <span class="flag">{words.play}</span>}
        </button>
      </form>
    </li>
  );
}

function Stars({ won }: { won: number }): JSX.Element {
  return (
    <span class="arc">
      {Array.from({ length: STARS_PER_STAGE }, () => <Icon name="star" />)}
      <span class="unseen">{useUi().t.journey.stars(won, STARS_PER_STAGE)}</span>
    </span>
  );
}
