import type { Site } from "../play/context.ts";
import { unlessGone } from "../play/gone.ts";
import { modeId, type Setup } from "../puzzles.ts";
import { currentRoom } from "../rooms/advance.ts";
import { newCode } from "../rooms/code.ts";
import { type Room, ROOMS } from "../rooms/records.ts";
import { isWaitingAt, newWaitingRoom, type Waiter, withWaiter } from "../rooms/waiting.ts";
import { peopleIn, seatOf } from "../rooms/room.ts";
import { isStillRacing } from "../rooms/state.ts";
import { loadRoom } from "../rooms/upgrade.ts";
import { MAX_CHECKS } from "../store/groups.ts";
import { type Identified, readPlayer } from "../store/players.ts";
import type { Transaction } from "../store/transaction.ts";
import { BUSY_PRESSES, nearestRoom, SEATS, WAIT_MS } from "./matching.ts";
import { NEWCOMER_RATING } from "./rating.ts";
import { QUEUE, type Queue, QUEUE_KEY, TICKETS } from "./records.ts";

/** Keeps one commit well within KV's limits. */
const PRESSES_PER_COMMIT = 50;
/** How many of the latest presses the queue remembers. All games share the list, and each judges from it whether it is busy. */
const PRESSES_KEPT = 4 * BUSY_PRESSES;

interface Press extends Waiter {
  readonly setup: Setup;
  /** The code on the player's ticket when they pressed. Their race in that room is over, so they need a new seat. */
  readonly finishedIn: string | undefined;
}

/**
 * Seats the people who press Play now. The queue itself is in KV. This only gathers the presses that come during a
 * commit into the next one, since a burst would otherwise take one contested commit each.
 */
export class Seating {
  constructor(readonly site: Site) {}

  /** Gives the code of the room in which the player waits or races, and seats them first if there is none. */
  async press(id: string, setup: Setup): Promise<string | "banned"> {
    const player = await readPlayer(this.site.store, id);
    if (player.banned) return "banned";
    const tickets = await this.site.store.getMany(TICKETS, [id, ...player.former].map((id) => [id]));
    for (const { key, value: { code } } of tickets) {
      if (await this.#isBusyIn(code, String(key[0]))) return code;
    }

    // Read the player again: advancing their last room above may have ended its race, and changed their rating.
    const rated = tickets.length > 0 ? await readPlayer(this.site.store, id) : player;
    const finishedIn = tickets.find(({ key }) => key[0] === id)?.value.code;
    const { store, sharedWork, clock } = this.site;
    const codes = await sharedWork.gather(
      QUEUE.name,
      { ...waiterOf(id, rated, setup), setup, finishedIn },
      (presses) => store.transact(QUEUE.name, (tx) => seatAll(tx, presses, clock())),
      PRESSES_PER_COMMIT,
    );
    return codes.get(id)!;
  }

  async #isBusyIn(code: string, player: string): Promise<boolean> {
    const state = await unlessGone(currentRoom(this.site, code));
    return state !== null && seatOf(state.room, player) !== undefined &&
      (state.room.round === 0 || isStillRacing(state, player));
  }
}

function waiterOf(player: string, { ratings }: Identified, { puzzle }: Setup): Waiter {
  const { mu, sigma, points, races } = ratings[puzzle] ?? NEWCOMER_RATING;
  return { player, rating: { mu, sigma, points, races }, newcomer: Object.keys(ratings).length === 0 };
}

/** Gives each player's room. */
async function seatAll(
  tx: Transaction,
  presses: readonly Press[],
  now: number,
): Promise<Map<string, string>> {
  const queue = new OpenRooms(tx, await unlessGone(tx.get(QUEUE, QUEUE_KEY)), now);
  // The queue's check covers the tickets, because only commits that check it write them.
  const tickets = await tx.getMany(TICKETS, presses.map(({ player }) => [player]));
  const codes = new Map<string, string>();

  for (const press of presses) {
    if (codes.has(press.player)) continue;
    const ticket = tickets.find(({ key }) => key[0] === press.player)?.value.code;
    // A newer ticket comes from another tab, or from an attempt of this commit that only seemed to fail.
    const code = ticket && ticket !== press.finishedIn ? ticket : await queue.seat(press);
    if (code !== ticket) tx.set(TICKETS, [press.player], { format: 3, code, at: now });
    codes.set(press.player, code);
  }
  queue.save();
  return codes;
}

/** The queue within one commit. */
class OpenRooms {
  #rooms: Queue["rooms"];
  #presses: Queue["presses"];
  /** The rooms that this commit has read, each at the cost of a check, and those that it has made. */
  readonly #known = new Map<string, Room | null>();
  /** The queue's own record is the first. */
  #checks = 1;

  constructor(readonly tx: Transaction, queue: Queue | null, readonly now: number) {
    this.#rooms = queue?.rooms.filter(({ endsAt }) => endsAt > now) ?? [];
    this.#presses = queue?.presses.filter(([at]) => at > now - WAIT_MS) ?? [];
  }

  async seat({ setup, player, rating, newcomer }: Press): Promise<string> {
    const { now } = this, game = modeId(setup);
    const before = await this.#nearest(game, rating.mu) ??
      newWaitingRoom(newCode(), setup, now, now + WAIT_MS);
    const room = withWaiter(before, { player, rating, newcomer }, SEATS, now);
    this.tx.set(ROOMS, [room.code], room);
    this.#note(room.code, room);
    this.#presses = [...this.#presses, [now, game] satisfies Queue["presses"][number]].slice(-PRESSES_KEPT);
    return room.code;
  }

  save(): void {
    this.tx.set(QUEUE, QUEUE_KEY, { format: 3, rooms: this.#rooms, presses: this.#presses });
  }

  async #nearest(game: string, mu: number): Promise<Room | undefined> {
    const recentPresses = this.#presses.filter((press) => press[1] === game).length;
    while (true) {
      const usable = this.#rooms.filter((room) =>
        room.game === game && (this.#known.has(room.code) || this.#checks < MAX_CHECKS)
      );
      const code = nearestRoom(usable, mu, recentPresses)?.code;
      if (!code || this.#known.has(code)) return code ? this.#known.get(code)! : undefined;
      // People may have left it since it was listed, so choose again with what it now holds.
      this.#checks++;
      this.#note(code, await unlessGone(loadRoom(this.tx, code)));
    }
  }

  #note(code: string, room: Room | null): void {
    this.#known.set(code, room);
    this.#rooms = this.#rooms.filter((listed) => listed.code !== code);
    const skills = room ? peopleIn(room).map(({ rating }) => rating!.mu) : [];
    if (!room || !isWaitingAt(room, this.now) || skills.length === 0) return;
    this.#rooms.push({ code, game: modeId(room.setup), endsAt: room.waitEndsAt!, skills });
  }
}
