import type { JSX } from "hono/jsx/jsx-runtime";
import { pointOf } from "../../core/base/grid.ts";
import { LIMITS, PRESET } from "../../core/lines/modes/classic.ts";
import { lines98 } from "../../core/lines/modes/lines98.ts";
import { race98 } from "../../core/lines/modes/race.ts";
import { blocks, squares } from "../../core/lines/modes/shapes.ts";
import { sprint, sprint98 } from "../../core/lines/modes/sprint.ts";
import type { LinesView } from "../../core/lines/view.ts";
import type { Scene } from "../../core/play/scene.ts";
import type { Button, Presenter, Verdict } from "../game/presenter.ts";
import type { Catalogue } from "../messages/en.ts";
import { NumberFields } from "../parts/forms.tsx";
import { CoverText } from "./cover_text.tsx";
import { decorations } from "./cells.ts";
import { Court, courtOf } from "./court.tsx";
import { Effects } from "./effects.tsx";
import { Help } from "./help.tsx";
import { message } from "./message.ts";
import { Preview } from "./preview.tsx";
import { ROUTES_SHEET } from "./routes.tsx";
import { SHAPE_OF_MODE, ShapeInstruction } from "./shapes.tsx";
import { LINES_SHEETS } from "./sheets.ts";

export const linesPresenter: Presenter<LinesView> = {
  title: ({ lines }, { mode, options }) =>
    lines.modes[mode as keyof typeof lines.modes] ?? lines.ofSize(Number(options.size)),
  about({ lines }, mode) {
    const shape = SHAPE_OF_MODE[mode];
    return shape ? lines.shapes[shape].about : lines.about;
  },
  options: (t, { mode, options: { size, colors, board, seconds } }) =>
    [
      board && t.custom.typed,
      // The title of a classic game holds its size already.
      mode === sprint.name && `${size}×${size}`,
      colors && t.lines.colors(Number(colors)),
      seconds && t.lines.limit(Number(seconds)),
    ].filter((words) => typeof words === "string"),
  sheets: ({ settings }, mode) => [
    LINES_SHEETS[settings.balls],
    ...[lines98, race98, sprint98, squares, blocks].some(({ name }) => name === mode) ? [ROUTES_SHEET] : [],
  ],
  pieces: ({ t }) => t.lines.pieces,

  secondTap: "arriving",
  picksEmptyCells: true,
  decorations,
  path: ({ board, move }) => move ? Array.from(move.route, (cell) => pointOf(board, cell)) : undefined,
  Effects,
  aside: ({ view }) => [view.next, view.landing && view.selected],
  Aside: Preview,
  onlookers: courtOf,
  Onlookers: Court,
  CoverText,

  data: ({ view }) => ({ "data-next": view.next.join(" ") }),
  classes: () => [],
  figures: (t, { view, best, clock, practice }, live) => [
    ...live && !clock
      ? [{ name: "best", label: t.hud.best, value: practice ? best : Math.max(best, view.score) }]
      : [],
    { name: "turns", label: t.lines.hud.turns, value: view.turns },
  ],
  buttons,
  isUsuallyRanked: ({ clock }) => !clock,
  message,
  instruction,
  // Someone who has played Lines is still new to another rule, so it stays until they have used it.
  reminder: ({ mode, view }) => view.score === 0 ? instruction(mode) : undefined,

  verdict,
  progress: (t, { view: { score, turns } }) => [`${score} ${t.result.points(score)}`, t.lines.turns(turns)],
  effortHeading: (t) => t.scores.columns.turns,
  effort: (_t, { turns }) => ({ value: `${turns}` }),

  CustomFields: ({ rejected }) => (
    <NumberFields names={["size", "colors"]} limits={LIMITS} presets={PRESET} rejected={rejected} />
  ),
  example: "1111...\n.......\n..2....\n....1..\n.......\n.33....\n.......",
  Help: ({ practice }) => <Help presenter={linesPresenter} practice={practice} />,
  helpTopics: ({ lines }) => [
    ["lines-98", lines.modes["98"]],
    ["lines-squares", lines.modes.squares],
    ["lines-blocks", lines.modes.blocks],
  ],
};

function instruction(mode: string): JSX.Element | undefined {
  const shape = SHAPE_OF_MODE[mode];
  return shape && <ShapeInstruction shape={shape} />;
}

function buttons(_t: Catalogue, { view, ranked, controls, canUndo, canRedo }: Scene<LinesView>): Button[] {
  const all: Button[] = [
    { control: "hint", applies: view.status === "playing", costsRank: ranked },
    { control: "undo", applies: canUndo, costsRank: ranked },
    { control: "redo", applies: canRedo },
  ];
  return all.filter(({ control }) => controls.includes(control));
}

function verdict(t: Catalogue, { view, best, toBeat, practice, clock }: Scene<LinesView>): Verdict {
  // With a score to beat, a personal best is announced only if that score was beaten too.
  const beaten = toBeat !== null && view.score > toBeat;
  const record = view.score > best && !practice && (toBeat === null || beaten);
  const timeUp = clock !== null && clock.usedMs >= clock.limitMs;
  const ending = view.resigned ? t.result.ended : timeUp ? t.result.timeUp : t.lines.result.full;
  return {
    title: record ? t.result.record : ending,
    happy: record || beaten,
    account: [record && !view.resigned && ending, t.lines.turns(view.turns)],
  };
}
