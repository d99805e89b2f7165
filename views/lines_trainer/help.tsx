import type { JSX } from "hono/jsx/jsx-runtime";
import { useUi } from "../ui.ts";

export function TrainerHelp(): JSX.Element {
  const { title, help } = useUi().t.trainer;
  return (
    <section id="trainer" class="card">
      <h2>{title}</h2>
      <p>{help.about}</p>
      <ul class="points-list">{help.points.map((point) => <li>{point}</li>)}</ul>
    </section>
  );
}
