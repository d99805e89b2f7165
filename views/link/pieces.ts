import { tileCharactersCss } from "../art/characters.ts";
import { mahjongPicturesCss } from "../art/mahjong/tiles.ts";
import { stoneCss } from "../art/stone.ts";
import { tilePicturesCss } from "../art/tiles.ts";
import { type Asset, asset } from "../assets.ts";
import type { PieceWords } from "../messages/helpers.ts";
import type { Settings, Ui } from "../ui.ts";

export type TileSet = Settings["tiles"];

/** A page loads only the set that it shows. */
export const TILE_SHEETS: Readonly<Record<TileSet, Asset>> = {
  pictures: asset("pictures.css", tilePicturesCss(), stoneCss()),
  mahjong: asset("mahjong.css", mahjongPicturesCss(), stoneCss()),
  characters: asset("characters.css", tileCharactersCss(), stoneCss()),
};

/**
 * A mode's own tile set replaces the usual pictures. A player who chose characters keeps them, since some need
 * them.
 */
export function tileSetOf({ settings: { tiles } }: Ui, ofMode?: TileSet): TileSet {
  return tiles === "pictures" && ofMode || tiles;
}

export function piecesOf(ui: Ui, ofMode?: TileSet): readonly PieceWords[] {
  return tileSetOf(ui, ofMode) === "mahjong" ? ui.t.link.mahjong : ui.t.link.pieces;
}
