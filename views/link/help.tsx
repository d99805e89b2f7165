import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { STARS_TO_UNLOCK } from "../../core/link/journey/tile_sets.ts";
import { SHIFTS } from "../../core/link/shift.ts";
import { illustrate } from "../../core/play/practice.ts";
import { Gallery, Points } from "../game/gallery.tsx";
import type { Presenter } from "../game/presenter.ts";
import { useUi } from "../ui.ts";
import { ShiftIcon } from "./shift.tsx";
import { TwistHelp } from "./twist_help.tsx";

const PICTURES = {
  one: illustrate("link", { board: "2332/1..1/4554" }, [4, 7]),
  two: illustrate("link", { board: "1..2/33.2/441." }, [0, 10]),
  three: illustrate("link", { board: "1221/3443/5665" }, [0, 3]),
  blocked: illustrate("link", { board: "2332/4154/6516" }, [5, 10]),
  stone: illustrate("link", { board: "...2/1#12/3#3." }, [4, 6]),
};

const SLIDING = "....../.2..3./.1..1./....../.3..2./......";
const SHIFT_PICTURES = Object.fromEntries(
  SHIFTS.map((shift) => [shift, illustrate("link", { board: SLIDING, shift }, [13, 16])]),
);

const [FIRST_SET, SECOND_SET] = Object.values(STARS_TO_UNLOCK);

export function Help({ presenter, practice }: { presenter: Presenter; practice: Child }): JSX.Element {
  const { t } = useUi(), { help, shifts } = t.link;
  const shiftCaptions = Object.fromEntries(SHIFTS.map((shift) => [
    shift,
    <>
      <ShiftIcon shift={shift} /> {shifts[shift][0]}
    </>,
  ]));
  return (
    <>
      <p>{help.rule}</p>
      <Gallery presenter={presenter} name="link" pictures={PICTURES} captions={help.pictures} />
      {practice}
      <Points title={t.help.scoring} points={help.scoring} />
      <Points id="journey" title={t.link.modes.journey} points={help.journey} />
      <TwistHelp presenter={presenter} />
      <Points
        id="tile-sets"
        title={t.tileSets.title}
        points={t.tileSets.help(FIRST_SET, SECOND_SET - FIRST_SET)}
      />
      <Points id="levels" title={t.link.modes.levels} points={help.levels} />
      <Points id="shisen" title={t.link.modes.shisen} points={help.shisen} />
      <Points id="endgame" title={t.link.modes.endgame} points={help.endgame} />
      <h3 id="shifts">{help.shiftsTitle}</h3>
      <p>{help.shifts}</p>
      <Gallery presenter={presenter} name="shift" pictures={SHIFT_PICTURES} captions={shiftCaptions} />
    </>
  );
}
