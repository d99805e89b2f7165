import type { Room } from "../core/rooms/records.ts";
import { isMember } from "../core/rooms/room.ts";

/**
 * How many streams one process keeps open. A room has two for each seat, and 64 more. Only `address` is a rate limit,
 * which the owner can turn off: it holds two full parties.
 */
export const MOST_STREAMS = { player: 4, perSeat: 2, extra: 64, address: 528 };

export interface OpenStream {
  readonly code: string;
  /** Null for a visitor without a cookie. */
  readonly player: string | null;
  readonly isScreen: boolean;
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
   * their newest, and a spectator's to that of the host or someone with a seat. The big screen gives way last.
   */
  admits(room: Room, { player, network }: Pick<OpenStream, "player" | "network">): boolean {
    const open = this.#byRoom.get(room.code) ?? [];
    const own = open.filter((stream) => player !== null && stream.player === player);
    if (own.length >= MOST_STREAMS.player) {
      own[0].end();
      return true;
    }
    if (network !== null && (this.#byNetwork.get(network) ?? 0) >= MOST_STREAMS.address) return false;

    if (open.length < room.options.seats * MOST_STREAMS.perSeat + MOST_STREAMS.extra) return true;
    if (!isMember(room, player)) return false;
    const spectators = open.filter((stream) => !isMember(room, stream.player));
    const isSpare = (stream: OpenStream): boolean =>
      open.filter((other) => other.player === stream.player).length > MOST_STREAMS.perSeat;
    (spectators.find(({ isScreen }) => !isScreen) ?? spectators[0] ?? open.find(isSpare))?.end();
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
