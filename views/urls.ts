import { dateText } from "../core/base/time.ts";

export function scoresUrl(board: string, day = 0): string {
  return `/scores?board=${board}${day ? `&day=${dateText(day)}` : ""}`;
}

export function replayUrl(replay: string, move: number, playing = false): string {
  return `/r/${replay}?move=${move}${playing ? "&play=on" : ""}`;
}

/** The address of a page that leads back to the game from which the player came, if there is one. */
export function leadingBack(path: string, game?: string): string {
  return game ? `${path}?back=${game}` : path;
}
