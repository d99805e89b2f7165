import type { Shift } from "../../core/link/shift.ts";
import type { LinkView } from "../../core/link/view.ts";
import type { Scene } from "../../core/play/scene.ts";
import type { Button, Presenter } from "../game/presenter.ts";
import type { Catalogue } from "../messages/en.ts";
import { CoverText } from "./cover_text.tsx";
import { decorations } from "./cells.ts";
import { Effects } from "./effects.tsx";
import { CustomFields } from "./form.tsx";
import { Help } from "./help.tsx";
import { message } from "./message.ts";
import { pieces, presenterOf } from "./modes/presenters.ts";
import { TILE_SHEETS, tileSetOf } from "./pieces.ts";
import { ShiftNote } from "./shift.tsx";
import { stageSheets } from "./stage_look.ts";
import { TWIST_SHEET, TwistNote } from "./twists.tsx";
import { tileSetRewards } from "./tile_sets.tsx";
import { progress, verdict } from "./verdict.ts";

/** A board up to this size is always shown whole. A larger one scrolls if its tiles would be too small. */
const ALWAYS_WHOLE = { short: 10, long: 18 };

export const linkPresenter: Presenter<LinkView> = {
  title: (t, { mode, options }) =>
    presenterOf(mode).title?.(t, options) ?? t.link.modes[mode as keyof Catalogue["link"]["modes"]],
  about: (t, mode) => presenterOf(mode).about?.(t) ?? t.link.about,
  options: (t, { mode, options }) => {
    const { rows, cols, kinds, shift, board, stage } = options;
    return [
      board && t.custom.typed,
      // A stage's shape has a name, and its `rows` and `cols` are only those of a rectangle round it.
      rows && !stage && `${rows}×${cols}`,
      kinds && t.link.kinds(Number(kinds)),
      ...presenterOf(mode).options?.(t, options) ?? [],
      shift && shift !== "none" && t.link.shifts[shift as Shift][0],
    ].filter((words) => typeof words === "string");
  },
  sheets(ui, mode, options) {
    const { tiles, sheet } = presenterOf(mode);
    // Easy boards and races have a `stage` too, but are in no chapter.
    const stage = mode === "journey" && options ? Number(options.stage) : undefined;
    const pictures = stage ? stageSheets(ui, stage) : [TILE_SHEETS[tileSetOf(ui, tiles)]];
    return [...pictures, ...sheet ? [sheet] : []];
  },
  boardSheets: (view) => !view || view.twist ? [TWIST_SHEET] : [],
  pieces,

  secondTap: "matched",
  picksEmptyCells: false,
  decorations,
  path: ({ move }) => move?.path,
  Effects,
  aside: (scene) => presenterOf(scene.mode).aside?.(scene),
  Aside({ scene }) {
    const { Aside } = presenterOf(scene.view.mode);
    return <>{Aside && <Aside scene={scene} />}</>;
  },

  data(scene) {
    const { level, shift, stuck, hint } = scene.view;
    return {
      "data-level": level,
      "data-shift": shift,
      "data-stuck": stuck ? "" : undefined,
      "data-winnable": hint?.winnable,
      ...presenterOf(scene.mode).data?.(scene),
    };
  },
  classes: ({ mode, view: { board: { rows, cols }, event } }) => [
    cols > rows && !presenterOf(mode).upright && "wide",
    (Math.min(rows, cols) > ALWAYS_WHOLE.short || Math.max(rows, cols) > ALWAYS_WHOLE.long) && "oversize",
    (event === "dealt" || event === "shuffled" || event === "reshuffled") && "fresh",
  ],
  figures: (t, scene, live) => [
    ...presenterOf(scene.mode).figures?.(t, scene, live) ?? [],
    { name: "pairs-left", label: t.link.hud.pairsLeft, value: scene.view.pairsLeft },
  ],
  buttons: (t, scene) => presenterOf(scene.mode).buttons?.(t, scene) ?? buttons(t, scene),
  isUsuallyRanked: (scene) => presenterOf(scene.mode).isUsuallyRanked?.(scene) ?? true,
  message,
  reminder(scene) {
    const { shift, mode, twist } = scene.view;
    if (shift !== "none") return <ShiftNote shift={shift} />;
    const ofTwist = twist?.held.length ? <TwistNote name={twist.name} /> : undefined;
    return presenterOf(mode).reminder?.(scene) ?? ofTwist;
  },
  CoverText,

  verdict(t, scene) {
    const usual = verdict(t, scene);
    return presenterOf(scene.mode).verdict?.(t, scene, usual) ?? usual;
  },
  trophies: (scene) => presenterOf(scene.mode).trophies?.(scene),
  rewards: tileSetRewards,
  onward: (scene, url) => presenterOf(scene.mode).onward?.(scene, url),
  progress(t, scene) {
    const usual = progress(t, scene);
    return presenterOf(scene.mode).progress?.(t, scene, usual) ?? usual;
  },
  splitStrip: (scene) => presenterOf(scene.mode).splitStrip?.(scene),
  outline: (setup) => presenterOf(setup.mode).outline?.(setup),
  effortHeading: (t) => t.scores.columns.time,
  effort: (t, { seconds, level, attempts }) => ({
    value: attempts
      ? t.link.endgame.attempts(attempts)
      : seconds === undefined
      ? ""
      : t.scores.seconds(seconds),
    note: level ? t.link.levels.number(level) : undefined,
  }),

  CustomFields,
  example: "12.1\n....\n3.23",
  Help: ({ practice }) => <Help presenter={linkPresenter} practice={practice} />,
  helpTopics: ({ link: { modes, help }, twists, tileSets }) => [
    ["journey", modes.journey],
    ["twists", twists.title],
    ["tile-sets", tileSets.title],
    ["levels", modes.levels],
    ["shisen", modes.shisen],
    ["endgame", modes.endgame],
    ["shifts", help.shiftsTitle],
  ],
};

function buttons(_t: Catalogue, scene: Scene<LinkView>): Button[] {
  const { view, mode, ranked, controls, canUndo, canRedo, step } = scene;
  const { status, stuck, costs, hintsLeft } = view;
  const playing = status === "playing";
  const costsRank = ranked && presenterOf(mode).aidsCostRank;
  const cost = (points: number): string | undefined => points ? `−${points}` : undefined;
  const canRewind = playing && (view.endgame?.lost?.movesBack ?? Infinity) <= step;
  const all: Button[] = [
    {
      control: "hint",
      applies: playing && !stuck && hintsLeft !== 0,
      note: hintsLeft === null ? cost(costs.hint) : `×${hintsLeft}`,
      costsRank,
    },
    { control: "shuffle", applies: playing, note: cost(costs.shuffle), urged: stuck, costsRank },
    { control: status === "paused" ? "resume" : "pause", applies: status !== "ready" },
    { control: "undo", applies: canUndo, urged: stuck && canUndo, costsRank },
    { control: "redo", applies: canRedo },
    { control: "rewind", applies: canRewind, urged: canRewind },
  ];
  return all.filter(({ control }) => controls.includes(control));
}
