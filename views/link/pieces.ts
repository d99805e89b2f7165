import { tileCharactersCss } from "../art/characters.ts";
import { mahjongPicturesCss } from "../art/mahjong/tiles.ts";
import { forEachSet } from "../art/picture_sets.ts";
import { stoneCss } from "../art/stone.ts";
import { tilePicturesCss } from "../art/tiles.ts";
import { type Asset, asset } from "../assets.ts";
import type { PieceWords } from "../messages/helpers.ts";
import type { Settings, Ui } from "../ui.ts";

export type TileSet = Settings["tiles"];

/** A page loads only the set that it shows. */
export const TILE_SHEETS: Readonly<Record<TileSet, Asset>> = {
  ...forEachSet((set) => asset(`${set}.css`, tilePicturesCss(set), stoneCss())),
  mahjong: asset("mahjong.css", mahjongPicturesCss(), stoneCss()),
  characters: asset("characters.css", tileCharactersCss(), stoneCss()),
};

/** A mode's own tile set replaces the usual pictures. A player who chose any other set keeps it in every mode. */
export function tileSetOf({ settings: { tiles } }: Ui, ofMode?: TileSet): TileSet {
  return tiles === "pictures" && ofMode || tiles;
}

export function piecesOf(ui: Ui, ofMode?: TileSet): readonly PieceWords[] {
  const set = tileSetOf(ui, ofMode), { mahjong, pieces, pictureSets } = ui.t.link;
  if (set === "mahjong") return mahjong;
  return set === "characters" ? pieces : pictureSets[set];
}
