import { KEY } from "../../../core/link/stones.ts";
import type { LinkView } from "../../../core/link/view.ts";
import type { PieceWords } from "../../messages/helpers.ts";
import type { Ui } from "../../ui.ts";
import { piecesOf } from "../pieces.ts";
import { tilesOfStage } from "../stage_look.ts";
import { basic, race } from "./basic.ts";
import { battle } from "./battle.tsx";
import { casual } from "./casual.ts";
import { daily } from "./daily.tsx";
import { easy } from "./easy.tsx";
import { endgame } from "./endgame.tsx";
import { journey } from "./journey.tsx";
import { levels } from "./levels.tsx";
import type { ModePresenter } from "./mode.ts";
import { shisen } from "./shisen.tsx";
import { together } from "./together.tsx";

const MODES: Readonly<Record<string, ModePresenter>> = {
  basic,
  battle,
  casual,
  daily,
  easy,
  levels,
  journey,
  race,
  shisen,
  together,
  endgame,
  "endgame-daily": endgame,
};

/** A mode that is not listed has the usual look. */
export function presenterOf(mode = "basic"): ModePresenter {
  return MODES[mode] ?? {};
}

export function pieces(ui: Ui, view?: LinkView): readonly PieceWords[] {
  const set = piecesOf(ui, presenterOf(view?.mode).tiles ?? tilesOfStage(ui, view?.journey?.stage));
  return view?.twist ? Object.assign([...set], { [KEY - 1]: ui.t.twists.key }) : set;
}
