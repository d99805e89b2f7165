import type { JSX } from "hono/jsx/jsx-runtime";
import { HelpSection } from "../parts/help_section.tsx";
import { useUi } from "../ui.ts";

export function RoomsHelp(): JSX.Element {
  const { help: { title, paragraphs }, party: { help: hosting } } = useUi().t.rooms;
  return (
    <HelpSection id="rooms" title={title} paragraphs={paragraphs}>
      <p>{hosting.series}</p>
      <h3 id="parties">{hosting.title}</h3>
      <p>{hosting.intro}</p>
      <ol>{hosting.steps.map((step) => <li>{step}</li>)}</ol>
    </HelpSection>
  );
}
