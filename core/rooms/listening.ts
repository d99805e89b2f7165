import { LATEST_REPORTER, MATCHES, type Report, REPORTS } from "../match/records.ts";
import { type Format1Game, type GameRecord, GAMES } from "../store/games.ts";
import { PLAYERS } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import type { Row } from "../store/table.ts";
import { type Change, watchKeys } from "../store/watch.ts";
import { PHRASES } from "./phrases.ts";
import { HEARD } from "./presence.ts";
import { ROOMS } from "./records.ts";

/** Listens for the commits that change a room: this process's at once, and other instances' through a watch. */

/** The records that make up a room at present. */
export interface Subjects {
  readonly code: string;
  readonly players: readonly string[];
  /** The ids of the match under way, and of its shared board. */
  readonly match: string | undefined;
  readonly board: string | undefined;
}

export interface Handlers {
  /** Something has changed that must be read. */
  onChange(): void;
  /** These three get what this process has committed. */
  onPlayer(row: Row<unknown>): void;
  onReport(row: Row<Report | undefined>): void;
  onBoard(row: Row<GameRecord | Format1Game | undefined>): void;
  /** A watch saw the board at this revision. It reports this process's own commits too. */
  onBoardRevision(revision: number): void;
  onWatchError(error: unknown): void;
}

/** Listens until the function that it returns is called. */
export function listen(store: Store, subjects: Subjects, handlers: Handlers): () => void {
  const { commits } = store, { code, players, match, board } = subjects;
  const stops = [
    ...[ROOMS, HEARD, PHRASES].map((table) => commits.subscribe<unknown>(table, code, handlers.onChange)),
    ...players.map((player) => commits.subscribe(PLAYERS, player, handlers.onPlayer)),
    watchRoom(store, subjects, handlers),
  ];
  if (match) {
    stops.push(commits.subscribe(MATCHES, match, handlers.onChange));
    stops.push(commits.subscribe(REPORTS, match, handlers.onReport));
  }
  if (board) {
    const onChange = ([change]: Change[]): void =>
      handlers.onBoardRevision((change?.value as { revision: number } | null)?.revision ?? 0);
    stops.push(commits.subscribe(GAMES, board, handlers.onBoard));
    stops.push(watchKeys(store, [[GAMES, [board]]], onChange, handlers.onWatchError));
  }
  return () => stops.forEach((stop) => stop());
}

/** Watches two keys: the room, and its match's latest reporter. */
function watchRoom(store: Store, { code, match }: Subjects, handlers: Handlers): () => void {
  const keys = [[ROOMS, [code]] as const, ...match ? [[LATEST_REPORTER, [match]] as const] : []];
  // A watch may skip a value. So once another instance has reported, every change counts, also one made here.
  let hasOtherReporters = false;

  return watchKeys(store, keys, (changes) => {
    const reporter = changes.find(({ table }) => table === LATEST_REPORTER)?.value as
      | { instance: number }
      | null;
    if (reporter && reporter.instance !== store.instance) hasOtherReporters = true;
    if (hasOtherReporters || changes.some(({ table }) => table === ROOMS)) handlers.onChange();
  }, handlers.onWatchError);
}
