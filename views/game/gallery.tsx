import type { JSX } from "hono/jsx/jsx-runtime";
import type { AnyView } from "../../core/puzzles.ts";
import { Board } from "../board/board.tsx";
import type { Presenter } from "./presenter.ts";

/** Pieces for a puzzle's part of the help. Each picture is played by the real rules and drawn by the real board. */

interface GalleryProps<Name extends string> {
  presenter: Presenter;
  name: string;
  pictures: Record<Name, AnyView>;
  captions: Record<Name, string | JSX.Element>;
}

export function Gallery<Name extends string>(
  { presenter, name, pictures, captions }: GalleryProps<Name>,
): JSX.Element {
  return (
    <div class={`gallery ${name}-gallery`}>
      {(Object.keys(pictures) as Name[]).map((key) => (
        <figure>
          <div class="picture" aria-hidden="true">
            <div data-event={pictures[key].event ?? undefined}>
              <Board presenter={presenter} view={pictures[key]} name={`${name}-${key}`} step={0} />
            </div>
          </div>
          <figcaption>{captions[key]}</figcaption>
        </figure>
      ))}
    </div>
  );
}

interface PointsProps {
  /** For a link from the contents list. */
  id?: string;
  title: string;
  points: readonly string[];
}

export function Points({ id, title, points }: PointsProps): JSX.Element {
  return (
    <>
      <h3 id={id}>{title}</h3>
      <ul class="points-list">{points.map((point) => <li>{point}</li>)}</ul>
    </>
  );
}
