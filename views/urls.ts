import { dateText } from "../core/base/time.ts";
import type { Setup } from "../core/puzzles.ts";

export function scoresUrl(board: string, day = 0): string {
  return `/scores?board=${board}${day ? `&day=${dateText(day)}` : ""}`;
}

export function archiveUrl({ puzzle, mode }: Pick<Setup, "puzzle" | "mode">): string {
  return `/daily/archive?game=${puzzle}&mode=${mode}`;
}

/** Without a day in it, this week's. */
export function weekUrl(board: string, day = 0): string {
  return `${scoresUrl(board, day)}&period=week`;
}

export function replayUrl(replay: string, move: number, playing = false): string {
  return `/r/${replay}?move=${move}${playing ? "&play=on" : ""}`;
}

/** Adds to the query that an address may have already. */
export function withQuery(address: string, query: string): string {
  return `${address}${address.includes("?") ? "&" : "?"}${query}`;
}

/** The address of a page that links back to the game or room from which the player came, if any. */
export function leadingBack(path: string, back?: string): string {
  return back ? `${path}?back=${back}` : path;
}
