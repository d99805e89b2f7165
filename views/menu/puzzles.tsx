import type { JSX } from "hono/jsx/jsx-runtime";
import { stageOf } from "../../core/link/journey/stages.ts";
import { nextStage } from "../../core/link/modes/journey.ts";
import type { OwnGame } from "../../core/players/own_games.ts";
import type { Profile } from "../../core/players/profile.ts";
import { ShapePicture } from "../lines/shapes.tsx";
import { TRAIN } from "../lines_trainer/entry.tsx";
import { Shape } from "../link/map_art.tsx";
import { stageFields } from "../link/map_progress.ts";
import { easyFields } from "../link/modes/easy.tsx";
import type { Catalogue } from "../messages/en.ts";
import { Pieces } from "../parts/pieces.tsx";
import { PlayNowEntry } from "../play_now/entry.tsx";
import { FriendsEntry } from "../rooms/entry.tsx";
import { useUi } from "../ui.ts";
import { Fold, type MenuMode, ModeButton, ModeButtons } from "./modes.tsx";

/**
 * The modes on the menu, one line each. A new one goes in `lines` or `more`. Those two are folded, so the menu keeps
 * its limit of 12 controls.
 */
export function menuModes(t: Catalogue, profile: Profile): Record<"classic" | "lines" | "more", MenuMode[]> {
  const { link, lines, daily, journey, home: { notes, custom } } = t, { streak } = profile;
  const { square, block } = lines.shapes;
  return {
    classic: [
      ["stopwatch", link.modes.basic, notes.basic, { game: "link" }],
      ["hint", link.modes.casual, notes.casual, "/casual"],
      ["crown", link.modes.levels, notes.levels, "/levels"],
    ],
    lines: [
      [ball(1), lines.ofSize(10), notes.standard, { game: "lines" }],
      [ball(3), lines.ofSize(9), notes.small, { game: "lines", size: "9" }],
      [ball(4), lines.modes["98"], notes.ninetyEight, { game: "lines", mode: "98" }],
      [<ShapePicture shape="square" />, lines.modes.squares, square.note, { game: "lines", mode: "squares" }],
      [<ShapePicture shape="block" />, lines.modes.blocks, block.note, { game: "lines", mode: "blocks" }],
      ["review", t.trainer.title, t.trainer.note, TRAIN],
      ["settings", custom, lines.name, "/custom/lines"],
    ],
    more: [
      [streak ? "flame" : "daily", daily.title, streak ? daily.streak(streak) : notes.daily, "/daily"],
      ["friends", link.modes.together, t.together.note, { game: "link", kind: "together" }],
      journeyMode(t, profile),
      ["map", journey.map, journey.title, "/journey"],
      ["chain", link.modes.shisen, notes.shisen, "/shisen"],
      ["puzzle", link.modes.endgame, notes.endgame, { game: "link", mode: "endgame" }],
      ["settings", custom, link.name, "/custom/link"],
    ],
  };
}

function ball(kind: number): JSX.Element {
  return <Pieces puzzle="lines" kinds={[kind]} />;
}

/** Starts the player's next stage. */
export function journeyMode({ journey }: Catalogue, { badges }: Profile): MenuMode {
  const stage = nextStage(badges);
  return [<Shape shape={stageOf(stage).shape} />, journey.title, journey.stage(stage), stageFields(stage)];
}

/** The card that is always open: the main button, a room for friends, and the three classic modes. */
export function LinkCard({ modes, playing }: { modes: readonly MenuMode[]; playing: number }): JSX.Element {
  const { name, about } = useUi().t.link;
  return (
    <section class="card puzzle">
      <header>
        <Pieces puzzle="link" kinds={[1, 1]} /> <h2>{name}</h2> <small>{about}</small>
      </header>
      <div class="way-in">
        <PlayNowEntry puzzle="link" class="entry primary" playing={playing} />
        <FriendsEntry class="entry friends" />
      </div>
      <ModeButtons modes={modes} />
    </section>
  );
}

export function BattleEntry(): JSX.Element {
  return <PlayNowEntry puzzle="link" kind="battle" class="entry" />;
}

export function LinesFold({ modes, playing }: { modes: readonly MenuMode[]; playing: number }): JSX.Element {
  const { name, about } = useUi().t.lines;
  return (
    <Fold id="lines-modes" picture={<Pieces puzzle="lines" kinds={[1, 2, 4]} />} name={name} note={about}>
      <PlayNowEntry puzzle="lines" class="entry primary" playing={playing} />
      <ModeButtons modes={modes} />
    </Fold>
  );
}

export function isEasyBoard({ scene }: OwnGame): boolean {
  return scene.puzzle === "link" && scene.mode === "easy";
}

function nextEasyStage({ totals }: Profile): number {
  return (totals["link-easy"]?.won ?? 0) + 1;
}

/** Passes over an untouched board that the player has already cleared, such as one that a merge brought along. */
export function easyBoardToContinue(games: readonly OwnGame[], profile: Profile): OwnGame | undefined {
  return games.filter(isEasyBoard).find(({ moved, scene }) =>
    moved || Number(scene.options.stage) >= nextEasyStage(profile)
  );
}

/** Easy mode's one big button. It leads back to a board that is under way, or else starts the next. */
export function EasyPlay({ profile, board }: { profile: Profile; board?: OwnGame }): JSX.Element {
  const { easy, menu } = useUi().t;
  const stage = board ? Number(board.scene.options.stage) : nextEasyStage(profile);
  const name = board?.moved ? menu.continue : easy.play, to = board ? `/g/${board.id}` : easyFields(stage);
  return (
    <section class="card easy-card">
      <Pieces puzzle="link" kinds={[11, 3, 3, 11]} />
      <ModeButton id="easy-play" class="entry primary" mode={["resume", name, easy.board(stage), to]} />
      <p>{easy.promise}</p>
    </section>
  );
}
