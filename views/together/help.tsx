import type { JSX } from "hono/jsx/jsx-runtime";
import { useUi } from "../ui.ts";

export function TogetherHelp(): JSX.Element {
  const { together } = useUi().t;
  return (
    <section id="together" class="card">
      <h2>{together.title}</h2>
      {together.help.map((paragraph) => <p>{paragraph}</p>)}
    </section>
  );
}
