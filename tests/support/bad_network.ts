import type { Random } from "../../core/base/random.ts";

/** What can become of a request on its way. */
export const MISHAPS = [
  "request dropped",
  "request cut",
  "request delayed",
  "request repeated",
  "reply dropped",
  "reply cut",
] as const;
type Mishap = typeof MISHAPS[number];

type Server = (request: Request) => Response | Promise<Response>;

/** A delayed request is overtaken by at most this many others: fewer than the keys that a game remembers. */
const LONGEST_DELAY = 14;

function brokenOff(text: string) {
  const parts = [new TextEncoder().encode(text.slice(0, text.length / 2))];
  return new ReadableStream({
    pull: (stream) =>
      parts.length ? stream.enqueue(parts.pop()) : stream.error(new Error("The line was cut")),
  });
}

/** A proxy that spoils one request in three, as its seed says. */
export class BadNetwork {
  readonly met = new Map<Mishap, number>();
  #delayed: { due: number; send: () => Promise<unknown> }[] = [];
  #requests = 0;

  constructor(readonly server: Server, readonly luck: Random) {}

  /** Null if the sender hears nothing. */
  async post(url: string, headers: Record<string, string>, text: string): Promise<Response | null> {
    const send = async (body: BodyInit = text) =>
      await this.server(new Request(url, { method: "POST", headers, body }));
    const due = this.#requests++;
    const arriving = this.#delayed.filter((request) => request.due <= due);
    this.#delayed = this.#delayed.filter((request) => request.due > due);
    const [response] = await Promise.all([this.#pass(send, text), ...arriving.map(({ send }) => send())]);
    return response;
  }

  /** Lets every delayed request arrive. */
  async settle() {
    for (const { send } of this.#delayed.splice(0)) await send();
  }

  async #pass(send: (body?: BodyInit) => Promise<Response>, text: string) {
    if (this.luck.below(3) > 0) return await send();
    const mishap = this.luck.pick(MISHAPS);
    this.met.set(mishap, (this.met.get(mishap) ?? 0) + 1);
    switch (mishap) {
      case "request repeated":
        return (await Promise.all([send(), send()]))[1];
      case "reply cut": {
        const response = await send();
        return new Response(brokenOff(await response.text()), response);
      }
      case "request cut":
        await send(brokenOff(text));
        break;
      case "request delayed":
        this.#delayed.push({ due: this.#requests + this.luck.below(LONGEST_DELAY), send });
        break;
      case "reply dropped":
        await send();
    }
    return null;
  }
}
