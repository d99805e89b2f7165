import type { JSX } from "hono/jsx/jsx-runtime";
import { useUi } from "../ui.ts";

export function PlayNowHelp(): JSX.Element {
  const { name, help } = useUi().t.playNow;
  return (
    <section id="play-now" class="card">
      <h2>{name}</h2>
      {help.map((paragraph) => <p>{paragraph}</p>)}
    </section>
  );
}
