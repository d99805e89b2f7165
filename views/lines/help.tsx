import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { BLOCKS, CLASSIC, LINES_98, SQUARES } from "../../core/lines/ruleset.ts";
import { illustrate } from "../../core/play/practice.ts";
import { Gallery, Points } from "../game/gallery.tsx";
import type { Presenter } from "../game/presenter.ts";
import { useUi } from "../ui.ts";

const PICTURES = {
  line: illustrate("lines", { board: "......./..2..../.1111../....3../..4.33./......./..1...." }, [44, 19]),
  blocked: illustrate("lines", { board: "...2.../..3..../.4...../5....1./......./..6..../......." }, [26, 0]),
};

const PICTURES_98 = { landing: illustrate("lines", { mode: "98" }, []) };
const LENGTHS = [5, 6, 7, 8, 9];

/** For Squares and Blocks: the numbers of balls whose points are given, and a position with its finishing move. */
const SHAPES = [
  {
    mode: "squares",
    shape: "square",
    points: [4, 6, 7, 8].map(SQUARES.points),
    view: illustrate("lines", {
      mode: "squares",
      board: "........./........./..2....../...55..../...5...../......3../........./.4....5../.........",
    }, [69, 40]),
  },
  {
    mode: "blocks",
    shape: "block",
    points: [7, 8, 9, 10].map(BLOCKS.points),
    view: illustrate("lines", {
      mode: "blocks",
      board: "........./........./..66.2.../...6...../..66...../..6...3../........./.4....6../.........",
    }, [69, 40]),
  },
] as const;

export function Help({ presenter, practice }: { presenter: Presenter; practice: Child }): JSX.Element {
  const { t } = useUi(), { help } = t.lines;
  return (
    <>
      <p>{help.rule}</p>
      <Gallery presenter={presenter} name="lines" pictures={PICTURES} captions={help.pictures} />
      {practice}
      <Points title={t.help.scoring} points={help.scoring(LENGTHS.map(CLASSIC.points))} />
      <Points id="lines-98" title={t.lines.modes["98"]} points={help.lines98(LENGTHS.map(LINES_98.points))} />
      <Gallery
        presenter={presenter}
        name="lines98"
        pictures={PICTURES_98}
        captions={{ landing: help.landing }}
      />
      {SHAPES.map(({ mode, shape, points, view }) => (
        <>
          <Points
            id={`lines-${mode}`}
            title={t.lines.modes[mode]}
            points={t.lines.shapes[shape].help(points)}
          />
          <Gallery
            presenter={presenter}
            name="lines98"
            pictures={{ [shape]: view }}
            captions={{ [shape]: t.lines.shapes[shape].picture }}
          />
        </>
      ))}
    </>
  );
}
