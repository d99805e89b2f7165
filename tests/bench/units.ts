/** What a game costs in Deno Deploy's units of KV, played one click to a post: `deno task bench:units`. */
import { DAY_MS } from "../../core/base/time.ts";
import { advise } from "../../core/lines/advisor/advise.ts";
import { findRemovablePair } from "../../core/link/path.ts";
import { sweep } from "../../core/play/site.ts";
import { openTestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import { type Game, Visitor } from "../support/visitor.ts";
import { bytesOf, metered, totalBytes } from "./server/metered.ts";
import { printTable } from "./server/round.ts";

const LINES_TURNS = 100;

/** From its creation to its sweep. With `cold`, each request meets an instance that does not remember the game. */
async function measure(
  name: string,
  form: Record<string, string>,
  play: (game: Game) => Promise<unknown>,
  cold: boolean,
) {
  const used = { reads: 0, writes: 0, requests: 0 };
  using test = await openTestSite({ wrap: (kv) => metered(kv, used) });
  const visitor = new Visitor((path, init) => {
    used.requests++;
    return (cold ? test.instance() : test).app.request(path, init);
  });
  const game = await visitor.start(form);
  const record = bytesOf(await test.kv.get(["game", game.id]));
  await play(game);
  const stored = totalBytes(await dump(test.kv));
  // Better scores push most games off their leaderboard, and they are then swept.
  for (const { key } of await dump(test.kv, "score")) await test.kv.delete(key);
  test.clock.now += 1000 * DAY_MS;
  await sweep(test.site);

  return [
    `${name}, ${cold ? "a new instance each time" : "one instance"}`,
    ...[used.requests, used.reads, used.writes, record, Math.round(stored / 1000)].map(String),
  ];
}

async function clearLink(game: Game) {
  while (game.page.status === "playing") await game.click(...findRemovablePair(game.page.board)!);
}

async function playLines(game: Game) {
  for (let turn = 0; turn < LINES_TURNS && game.page.status === "playing"; turn++) {
    const { from, to } = advise(game.page.board, game.page.data("next")!.split(" ").map(Number))!;
    await game.click(from, to);
  }
  await game.press("resign");
}

const rows = [[
  "",
  "Requests",
  "Read units",
  "Write units",
  "Record B",
  "Stored kB",
]];
for (const cold of [false, true]) {
  rows.push(await measure("Link Basic", { game: "link" }, clearLink, cold));
  rows.push(await measure(`Lines, ${LINES_TURNS} turns`, { game: "lines" }, playLines, cold));
}
printTable(rows);
