import type { JSX } from "hono/jsx/jsx-runtime";
import { useUi } from "../ui.ts";

export function ChallengesHelp(): JSX.Element {
  const { all, help } = useUi().t.challenges;
  return (
    <section id="challenges" class="card">
      <h2>{all}</h2>
      {help.map((paragraph) => <p>{paragraph}</p>)}
    </section>
  );
}
