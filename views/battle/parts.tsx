import type { JSX } from "hono/jsx/jsx-runtime";
import type { Item } from "../../core/base/combat.ts";
import css from "../../static/css/battle.css" with { type: "text" };
import { ITEM_PICTURES } from "../art/items.ts";
import { styleSheet } from "../assets.ts";

export const BATTLE_SHEET = styleSheet("battle.css", css, ITEM_PICTURES);

export function ItemPicture({ item }: { item: Item }): JSX.Element {
  return <i class="item" data-item={item} aria-hidden="true"></i>;
}
