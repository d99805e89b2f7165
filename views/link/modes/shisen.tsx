import type { ShisenSize } from "../../../core/link/modes/shisen.ts";
import { useUi } from "../../ui.ts";
import type { ModePresenter } from "./mode.ts";

export const shisen: ModePresenter = {
  tiles: "mahjong",
  about: (t) => t.link.shisen.about,
  aidsCostRank: true,
  options: (t, { size }) => [t.link.shisen.sizes[size as ShisenSize]],
  isUsuallyRanked: ({ options: { size, shift } }) => size === "standard" && shift === "down",
  Terms({ scene: { view, ranked } }) {
    const { terms, aids } = useUi().t.link.shisen;
    return <p class="muted">{terms(view.pairsLeft)} {ranked && aids}</p>;
  },
};
