import type { JSX } from "hono/jsx/jsx-runtime";
import { ITEMS } from "../../core/base/combat.ts";
import { useUi } from "../ui.ts";
import { ItemPicture } from "./parts.tsx";

export function BattleHelp(): JSX.Element {
  const { name, items, help: [first, ...others] } = useUi().t.battle;
  return (
    <section id="battle" class="card">
      <h2>{name}</h2>
      <p>{first}</p>
      <ul class="battle-items">
        {ITEMS.map((item, index) => (
          <li>
            <ItemPicture item={item} /> <b>{items[item].name}</b> <kbd>{index + 1}</kbd> {items[item].does}
          </li>
        ))}
      </ul>
      {others.map((paragraph) => <p>{paragraph}</p>)}
    </section>
  );
}
