import { byKind } from "../../art/mahjong/order.ts";
import { pieces } from "../helpers.ts";

/** The names of the picture tiles, and then one character for each, which the high-contrast tiles show. */
// deno-fmt-ignore
export const pictures = pieces([
  "Panda", "Monkey", "Frog", "Pig", "Chick", "Whale", "Octopus", "Butterfly", "Ladybird", "Clover",
  "Apple", "Grapes", "Banana", "Watermelon", "Carrot", "Star", "Rainbow", "Rocket", "Doughnut",
  "Raindrop", "Penguin", "Owl", "Mushroom", "Cactus", "Blossom", "Crown", "Fish", "Aubergine", "Cherries",
  "Tangerine", "Gem", "Lantern", "Moon", "Fire", "Umbrella", "Anchor", "Crab", "Hat", "Leaf", "Boat",
], "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ@#%+?");

/** In the usual order of a mahjong set. */
// deno-fmt-ignore
export const mahjong = byKind(pieces([
  "1-Dot", "2-Dot", "3-Dot", "4-Dot", "5-Dot", "6-Dot", "7-Dot", "8-Dot", "9-Dot", "1-Bamboo", "2-Bamboo",
  "3-Bamboo", "4-Bamboo", "5-Bamboo", "6-Bamboo", "7-Bamboo", "8-Bamboo", "9-Bamboo", "1-Character",
  "2-Character", "3-Character", "4-Character", "5-Character", "6-Character", "7-Character", "8-Character",
  "9-Character", "East", "South", "West", "North", "Red-Dragon", "Green-Dragon", "White-Dragon", "Plum",
  "Autumn", "Orchid", "Winter", "Chrysanthemum", "Summer",
], "123456789abcdefghirstuvwxyzESWNRGDPAO*C@"));
