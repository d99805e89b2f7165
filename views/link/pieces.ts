import { tileCharactersCss } from "../art/characters.ts";
import { tilePicturesCss } from "../art/tiles.ts";
import { type Asset, asset } from "../assets.ts";
import type { PieceWords } from "../messages/helpers.ts";
import type { Ui } from "../ui.ts";

/** The tile sets. A page loads only the one that it shows. */
const SHEETS = {
  pictures: asset("pictures.css", tilePicturesCss()),
  characters: asset("characters.css", tileCharactersCss()),
};

export function sheets({ settings }: Ui): Asset[] {
  return [SHEETS[settings.tiles]];
}

export function pieces({ t }: Ui): readonly PieceWords[] {
  return t.link.pieces;
}
