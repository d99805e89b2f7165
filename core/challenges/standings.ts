import type { Site } from "../play/context.ts";
import { type PublicSetup, publicSetupOf } from "../play/scene.ts";
import { idsOf, type Names, namesOf } from "../players/identity.ts";
import { ifWritable } from "../store/database.ts";
import { GAME_LIFETIME_MS } from "../store/games.ts";
import { readPlayer } from "../store/players.ts";
import { settleTries } from "./deadlines.ts";
import { type Challenge, CHALLENGES, ENTRANTS, LOWER_RESULTS, type Result } from "./records.ts";
import { MOST_RESULTS, newestSerial, placed, RESULTS_IN_RECORD } from "./results.ts";
import { hasTried, partsOf, readChallenge } from "./tries.ts";

/** What a visitor may see of challenges. Nothing here holds a deal or a game's id. */

export interface Row extends Pick<Result, "player" | "at" | "score" | "won" | "facts" | "aids"> {
  readonly name: string;
  readonly own: boolean;
  readonly challenger: boolean;
  /** Someone else's result, which has come in since the viewer last looked. */
  readonly fresh: boolean;
  /** Null until the viewer's own try is over, and once the game is swept. */
  readonly replay: string | null;
}

export interface Standings extends PublicSetup, Pick<Challenge, "rows" | "cols"> {
  readonly id: string;
  /** The challenger's name, which is empty for an anonymous or erased one. */
  readonly by: string;
  /** When the challenger played. */
  readonly at: number;
  readonly target: Pick<Result, "score" | "won" | "facts">;
  readonly results: readonly Row[];
}

export interface Visit extends Standings {
  /** The visitor's name, whether their first try is behind them, and whether they have a try to go on with. */
  readonly name: string;
  readonly tried: boolean;
  readonly playing: boolean;
  readonly midway: boolean;
  /** Whether the result to beat was made in a race. Its room is only for those who have a seat there. */
  readonly raced: boolean;
  readonly room?: string;
  readonly language?: string;
}

export interface Listed {
  readonly challenges: readonly Standings[];
  readonly total: number;
}

interface Viewer {
  readonly ids: readonly string[];
  readonly seen: number;
  readonly tried: boolean;
}

/** A challenge for its page. What is new to the visitor is marked, this once. */
export async function visitChallenge(site: Site, id: string, player: string | null): Promise<Visit> {
  const ids = await idsOf(site, player), parts = await partsOf(site, id, ids);
  await ifWritable(settleTries(site));
  const challenge = await readChallenge(site, id), newest = newestSerial(challenge);
  const seen = parts.length ? Math.max(...parts.map(({ entrant }) => entrant.seen)) : newest;
  if (seen < newest) await ifWritable(markSeen(site, id, parts[0].player, newest));
  const tried = parts.some(hasTried);
  return {
    ...await standingsOf(site, id, challenge, { ids, seen, tried }),
    name: (await readPlayer(site.store, player)).name,
    tried,
    playing: parts.some(({ open }) => open),
    midway: challenge.midway ?? false,
    raced: challenge.room !== undefined,
    room: challenge.room,
    language: challenge.language,
  };
}

/** The challenges that a player has made or tried: those with news first, and then the latest. */
export async function challengesOf(site: Site, player: string | null, limit = Infinity): Promise<Listed> {
  const { store } = site, ids = await idsOf(site, player);
  const seen = new Map<string, number>();
  for (const id of ids) {
    for await (const page of store.readablePages(ENTRANTS, { prefix: [id] })) {
      for (const { key, value } of page) {
        const challenge = String(key[1]);
        seen.set(challenge, Math.max(value.seen, seen.get(challenge) ?? 0));
      }
    }
  }
  if (seen.size > 0) await ifWritable(settleTries(site));
  const all = (await store.getMany(CHALLENGES, [...seen.keys()].map((id) => [id]))).map(({ key, value }) => {
    const id = String(key[0]), viewer = { ids, seen: seen.get(id)!, tried: false };
    return { id, challenge: value, viewer, news: value.results.some((result) => isFresh(result, viewer)) };
  });
  all.sort((a, b) => Number(b.news) - Number(a.news) || b.challenge.lastTry - a.challenge.lastTry);
  const shown = all.slice(0, limit).map(({ id, challenge, viewer }) =>
    standingsOf(site, id, challenge, viewer)
  );
  return { challenges: await Promise.all(shown), total: all.length };
}

async function standingsOf(site: Site, id: string, challenge: Challenge, viewer: Viewer): Promise<Standings> {
  const { target, rows, cols } = challenge, now = site.clock();
  const { listed, players } = await listedResults(site, id, challenge, viewer);
  const shown = listed.map((result): Row => {
    const { player, at, score, won, facts, aids, replay } = result;
    return {
      player,
      at,
      score,
      won,
      facts,
      aids,
      name: players.get(player)!.name,
      own: viewer.ids.includes(player),
      challenger: result === target,
      fresh: isFresh(result, viewer),
      replay: viewer.tried && now < at + GAME_LIFETIME_MS ? replay : null,
    };
  });
  return {
    ...publicSetupOf(challenge),
    id,
    rows,
    cols,
    by: players.get(target.player)?.name ?? "",
    at: target.at,
    target: { score: target.score, won: target.won, facts: target.facts },
    results: shown,
  };
}

/**
 * The results in the table, and their players. A banned player's result is listed only for them. It reads beyond the
 * challenge's own record only to fill the places that bans, erasures and merges have freed.
 */
async function listedResults(
  site: Site,
  id: string,
  { target, results }: Challenge,
  viewer: Viewer,
): Promise<{ listed: Result[]; players: Names }> {
  let listed: Result[] = [], players: Names = new Map();
  async function add(more: readonly Result[]): Promise<void> {
    const found = await namesOf(site, more.map(({ player }) => player));
    const shown = more.filter(({ player }) => !found.get(player)?.banned || viewer.ids.includes(player));
    players = new Map([...players, ...found]);
    listed = placed([...listed, ...shown], players);
  }

  await add([target, ...results]);
  if (results.length >= RESULTS_IN_RECORD && listed.length < MOST_RESULTS) {
    for await (const page of site.store.readablePages(LOWER_RESULTS, { prefix: [id] }, MOST_RESULTS)) {
      await add(page.map(({ value }) => value.result));
      if (listed.length >= MOST_RESULTS) break;
    }
  }
  // The challenger keeps a row, however many have beaten them.
  const places = listed.indexOf(target) < MOST_RESULTS ? MOST_RESULTS : MOST_RESULTS - 1;
  return { listed: listed.filter((result, rank) => rank < places || result === target), players };
}

function isFresh({ serial, player }: Result, { ids, seen }: Viewer): boolean {
  return serial > seen && !ids.includes(player);
}

function markSeen({ store }: Site, id: string, player: string, seen: number): Promise<void> {
  return store.transact(player, async (tx) => {
    const entrant = await tx.get(ENTRANTS, [player, id]);
    if (entrant && entrant.seen < seen) tx.set(ENTRANTS, [player, id], { ...entrant, seen });
  });
}
