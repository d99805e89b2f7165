import type { Control } from "../../core/base/puzzle.ts";
import { advise } from "../../core/lines/advisor/advise.ts";
import { play } from "../../core/play/click.ts";
import { createGame } from "../../core/play/create.ts";
import { digestOf, newSecret } from "../../core/base/ids.ts";
import { renamePlayer } from "../../core/players/names.ts";
import { clickOn } from "../../core/puzzles.ts";
import type { Site } from "../../core/play/site.ts";
import { clicksOfAnyMove, viewAfter, winLink } from "./autoplay.ts";
import { fields } from "./stored.ts";

/** The cookie of the player in the fixtures from format 2 on, which do not hold it. */
export const SAMPLE_COOKIE = "the-sample-player-0001";

/** When the fixtures from format 3 on were exported: 20 minutes after the test sites' noon. */
export const SAMPLE_EXPORTED_AT = Date.UTC(2027, 0, 15, 12, 20);

/** Plays Lines as the advisor would, but without asking for hints, so that the game stays ranked. */
export async function playAdvised(site: Site, id: string) {
  const view = await viewAfter(site, id);
  const advice = view.puzzle === "lines" && advise(view.board, view.next);
  return advice ? viewAfter(site, id, [clickOn(view, advice.from), clickOn(view, advice.to)]) : view;
}

/** Fills a site with one player's games, in every status. */
export async function playSample(site: Site, secret = newSecret()) {
  const player = digestOf(secret);
  await renamePlayer(site, player, '小明 "🐼"');

  async function game(form: Record<string, string>, ...script: (Control | "move" | "select")[]) {
    const id = await createGame(site, player, fields(form));
    for (const type of script) {
      if (type !== "move" && type !== "select") await play(site, id, [{ type }]);
      else await play(site, id, clicksOfAnyMove(await viewAfter(site, id)).slice(0, type === "move" ? 2 : 1));
    }
    return id;
  }

  const small = { game: "link", rows: "4", cols: "4", kinds: "3", seed: "sample" };
  await game(small);
  await game(small, "start", "move", "hint", "pause");
  await game(
    { ...small, mode: "casual", shift: "left" },
    "start",
    "move",
    "shuffle",
    "move",
    "undo",
    "select",
  );
  await game({ game: "link", mode: "casual", rows: "10", cols: "26", seed: "sample" }, "start", "move");
  await game({ game: "link", mode: "levels" }, "start", "move");
  await game({ game: "link", board: "12/21" }, "start");
  await game({ game: "link", mode: "daily" }, "start", "resign");
  await game({ game: "lines", size: "7", seed: "sample" }, "move", "move", "undo", "hint");
  await winLink(site, await game({ game: "link" }));

  const daily = await game({ game: "lines", mode: "daily" });
  let view;
  do view = await playAdvised(site, daily); while (view.score === 0 && view.status === "playing");
  await play(site, daily, [{ type: "resign" }]);
}
