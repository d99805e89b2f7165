import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";

interface HelpSectionProps {
  /** Help's contents link to it. */
  id: string;
  title: string;
  paragraphs?: readonly string[];
  /** A list after the paragraphs. */
  points?: readonly string[];
  children?: Child;
}

export function HelpSection({ id, title, paragraphs = [], points, children }: HelpSectionProps): JSX.Element {
  return (
    <section id={id} class="card">
      <h2>{title}</h2>
      {paragraphs.map((paragraph) => <p>{paragraph}</p>)}
      {points && <ul class="points-list">{points.map((point) => <li>{point}</li>)}</ul>}
      {children}
    </section>
  );
}
