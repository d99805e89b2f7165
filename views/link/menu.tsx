import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Badges } from "../../core/base/puzzle.ts";
import { LAST_STAGE, stageOf, STAGES_PER_CHAPTER } from "../../core/link/journey/stages.ts";
import { nextStage } from "../../core/link/modes/journey.ts";
import type { Profile } from "../../core/players/lobby.ts";
import { DRAGONS } from "../art/mahjong/honors.ts";
import { Entry, PuzzleCard } from "../parts/entry.tsx";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Pieces } from "../parts/pieces.tsx";
import { useUi } from "../ui.ts";
import { chapterStyle, Shape } from "./map_art.tsx";
import { stageFields, stagesFrom, starsIn } from "./map_progress.ts";

export function MenuCard({ profile }: { profile: Profile }): JSX.Element {
  const { link: { name, about, modes, custom }, home: { notes } } = useUi().t;
  return (
    <PuzzleCard
      name={name}
      about={about}
      ornament={<Pieces puzzle="link" kinds={[1, 1]} />}
      custom={{ href: "/custom/link", title: custom.title }}
    >
      <JourneyEntry badges={profile.badges} />
      <div class="modes">
        <NewGame fields={{ game: "link" }} class="entry">
          <Icon name="stopwatch" /> <Entry name={modes.basic} note={notes.basic} />
        </NewGame>
        <NewGame fields={{ game: "link", mode: "casual" }} class="entry">
          <Icon name="hint" /> <Entry name={modes.casual} note={notes.casual} />
        </NewGame>
        <a class="entry" href="/levels">
          <Icon name="crown" /> <Entry name={modes.levels} note={notes.levels} />
        </a>
      </div>
      <div class="modes">
        <a class="entry pictured" href="/shisen">
          <RedDragon /> <Entry name={modes.shisen} note={notes.shisen} />
        </a>
        <NewGame fields={{ game: "link", mode: "endgame" }} class="entry pictured">
          <Icon name="puzzle" /> <Entry name={modes.endgame} note={notes.endgame} />
        </NewGame>
      </div>
    </PuzzleCard>
  );
}

/** The menu's main button. It starts the player's next stage, and has that chapter's picture behind it. */
function JourneyEntry({ badges }: { badges: Badges }): JSX.Element {
  const { journey, home } = useUi().t;
  const stage = nextStage(badges), { id, shape } = stageOf(stage);
  const stars = starsIn(badges, stagesFrom(1, LAST_STAGE));
  const note = `${journey.stage(stage)} · ${stars ? journey.stages[id] : home.begin}`;
  return (
    <div class="way-in" style={chapterStyle(Math.floor((stage - 1) / STAGES_PER_CHAPTER))}>
      <NewGame fields={stageFields(stage)} class="entry pictured primary">
        <Shape shape={shape} /> <Entry name={journey.title} note={note} /> <Icon name="resume" />
      </NewGame>
      <a class="entry" href="/journey">
        <Icon name="map" /> <b>{journey.map}</b> {stars > 0 && <small>★ {stars}</small>}
      </a>
    </div>
  );
}

/** One tile, drawn here so that the menu need not load the whole mahjong set. */
function RedDragon(): JSX.Element {
  return <svg class="one-tile" viewBox="10 0 80 100" aria-hidden="true">{raw(DRAGONS[0])}</svg>;
}
