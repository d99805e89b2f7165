import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { useUi } from "../ui.ts";

/** The words on one of the menu's large buttons. */
export function Entry({ name, note }: { name: string; note: string }): JSX.Element {
  return (
    <>
      <b>{name}</b> <small>{note}</small>
    </>
  );
}

interface PuzzleCardProps {
  name: string;
  about: string;
  ornament: Child;
  /** The page for a custom game, and what to call it away from this card. */
  custom: { href: string; title: string };
  children: Child;
}

/** One puzzle's part of the menu. */
export function PuzzleCard({ name, about, ornament, custom, children }: PuzzleCardProps): JSX.Element {
  const { home } = useUi().t;
  return (
    <section class="card puzzle">
      <header>
        {ornament}
        <h2>{name}</h2>
        <p>{about}</p>
        <a href={custom.href} aria-label={custom.title}>{home.custom}</a>
      </header>
      {children}
    </section>
  );
}
