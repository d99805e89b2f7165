import type { Room } from "../core/rooms/records.ts";
import { seatOf } from "../core/rooms/room.ts";

/** How many streams one process keeps open. Only `address` is a rate limit, which the owner can turn off. */
export const MOST_STREAMS = { player: 4, spectators: 64, room: 96, address: 256 };

export interface OpenStream {
  readonly code: string;
  /** Null for a visitor without a cookie. */
  readonly player: string | null;
  /** Null while rate limits are off. */
  readonly network: string | null;
  end(): void;
}

/** Counts the open streams of rooms, and decides which to close when there are too many. */
export class StreamLimits {
  /** Each list has the oldest stream first. */
  readonly #byRoom = new Map<string, OpenStream[]>();
  readonly #byNetwork = new Map<string | null, number>();

  /**
   * Says whether a new stream may open, and ends another if that makes room. A player's oldest stream gives way to
   * their newest, and a spectator's to that of someone with a seat.
   */
  admits(room: Room, { player, network }: Pick<OpenStream, "player" | "network">): boolean {
    const open = this.#byRoom.get(room.code) ?? [];
    const own = open.filter((stream) => player !== null && stream.player === player);
    if (own.length >= MOST_STREAMS.player) {
      own[0].end();
      return true;
    }
    if (network !== null && (this.#byNetwork.get(network) ?? 0) >= MOST_STREAMS.address) return false;

    const spectators = open.filter((stream) => !seatOf(room, stream.player));
    if (!seatOf(room, player)) return spectators.length < MOST_STREAMS.spectators;
    if (open.length >= MOST_STREAMS.room) spectators[0]?.end();
    return true;
  }

  /** Counts a stream until the function that it returns is called. */
  add(stream: OpenStream): () => void {
    const { code, network } = stream;
    this.#byRoom.set(code, [...this.#byRoom.get(code) ?? [], stream]);
    this.#count(network, 1);
    return () => {
      const others = this.#byRoom.get(code)!.filter((other) => other !== stream);
      if (others.length > 0) this.#byRoom.set(code, others);
      else this.#byRoom.delete(code);
      this.#count(network, -1);
    };
  }

  #count(network: string | null, change: number): void {
    const count = (this.#byNetwork.get(network) ?? 0) + change;
    if (count > 0) this.#byNetwork.set(network, count);
    else this.#byNetwork.delete(network);
  }
}
