import { newPublicId, newSecret } from "../../core/base/ids.ts";
import { enter } from "../../core/leaderboards/entries.ts";
import { boardsOf } from "../../core/leaderboards/periods.ts";
import type { Site } from "../../core/play/context.ts";
import { updatePlayer } from "../../core/store/players.ts";
import { clearBoard } from "./moves.ts";
import type { TestSite } from "./site.ts";
import { newPlayer } from "./stored.ts";
import { Visitor } from "./visitor.ts";

/** Enters a made-up result on Link's Basic, as its last click would. Its game is not stored. */
export async function addEntry(
  site: Site,
  score: number,
  { player = newPlayer(), name = "", source = "" } = {},
) {
  const at = site.clock(), ids = { player, game: newSecret(), replay: newPublicId() };
  const entry = { format: 3, ...ids, at, score, facts: { seconds: 99 }, ...source && { source } } as const;
  await site.store.transact(player, async (tx) => {
    const { id, banned } = await updatePlayer(tx, player, () => ({ active: at, ...name && { name } }));
    if (id && !banned) await enter(tx, boardsOf("link-basic", 0, at), { ...entry, player: id });
  });
  return entry;
}

/** Wins Basic, whose score is 2300 less 5 for each second. */
export async function winBasic(test: TestSite, visitor: Visitor, seconds: number) {
  const game = await visitor.start({ game: "link" });
  test.clock.now += seconds * 1000;
  await clearBoard(game);
  const replay = game.page.find('#result a[href^="/r/"]').getAttribute("href").slice("/r/".length);
  return Object.assign(game, { replay });
}

export async function scoresOn(visitor: Visitor, query = "board=link-basic") {
  return (await visitor.get(`/scores?${query}`)).all("[data-score]").map((row) =>
    Number(row.getAttribute("data-score"))
  );
}

export function visitorAt({ app }: TestSite, hostname: string) {
  return new Visitor((path, init) => app.request(path, init, { remoteAddr: { transport: "tcp", hostname } }));
}
