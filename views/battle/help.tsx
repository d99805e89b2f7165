import type { JSX } from "hono/jsx/jsx-runtime";
import { ITEMS } from "../../core/base/combat.ts";
import { HelpSection } from "../parts/help_section.tsx";
import { useUi } from "../ui.ts";
import { ItemPicture } from "./parts.tsx";

export function BattleHelp(): JSX.Element {
  const { name, items, help: [first, ...others] } = useUi().t.battle;
  return (
    <HelpSection id="battle" title={name} paragraphs={[first]}>
      <ul class="battle-items">
        {ITEMS.map((item, index) => (
          <li>
            <ItemPicture item={item} /> <b>{items[item].name}</b> <kbd>{index + 1}</kbd> {items[item].does}
          </li>
        ))}
      </ul>
      {others.map((paragraph) => <p>{paragraph}</p>)}
    </HelpSection>
  );
}
