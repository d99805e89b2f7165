import type { JSX } from "hono/jsx/jsx-runtime";
import { useUi } from "../ui.ts";

export function RoomsHelp(): JSX.Element {
  const { help: { title, paragraphs }, party: { help: hosting } } = useUi().t.rooms;
  return (
    <section id="rooms" class="card">
      <h2>{title}</h2>
      {paragraphs.map((paragraph) => <p>{paragraph}</p>)}
      <p>{hosting.series}</p>
      <h3 id="parties">{hosting.title}</h3>
      <p>{hosting.intro}</p>
      <ol>{hosting.steps.map((step) => <li>{step}</li>)}</ol>
    </section>
  );
}
