import type { JSX } from "hono/jsx/jsx-runtime";
import { useUi } from "../ui.ts";

export function RoomsHelp(): JSX.Element {
  const { title, paragraphs } = useUi().t.rooms.help;
  return (
    <section id="rooms" class="card">
      <h2>{title}</h2>
      {paragraphs.map((paragraph) => <p>{paragraph}</p>)}
    </section>
  );
}
