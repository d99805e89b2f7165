import * as v from "valibot";
import { Count } from "../base/schemas.ts";
import type { Site } from "../play/context.ts";
import { unlessGone } from "../play/gone.ts";
import type { Table } from "../store/table.ts";

/** The friendly phrases that people with a seat can send. A phrase is a number, which each reader's catalogue words. */

export const PHRASE_NUMBERS = { min: 1, max: 8 } as const;
const PHRASE_GAP_MS = 2000;
const PHRASE_SHOWN_MS = 8000;

const PhraseSchema = v.object({ seat: Count, phrase: Count, at: v.number() });
export type Phrase = Readonly<v.InferOutput<typeof PhraseSchema>>;

const SaidSchema = v.object({ format: v.literal(3), phrases: v.array(PhraseSchema) });

/** By room: each seat's latest phrase, the oldest first. They are kept apart so that they never delay a join or a start. */
export const PHRASES: Table<v.InferOutput<typeof SaidSchema>> = { name: "room-phrases", schema: SaidSchema };

/** Adds a phrase in place of its seat's last one. It gives the same list if that seat spoke less than 2 s ago. */
function withPhrase(phrases: readonly Phrase[], said: Phrase): readonly Phrase[] {
  if (phrases.some(({ seat, at }) => seat === said.seat && said.at < at + PHRASE_GAP_MS)) return phrases;
  return [...shownAt(phrases, said.at).filter(({ seat }) => seat !== said.seat), said];
}

export function shownAt(phrases: readonly Phrase[], now: number): Phrase[] {
  return phrases.filter(({ at }) => now < at + PHRASE_SHOWN_MS);
}

export async function readPhrases({ store }: Site, code: string): Promise<readonly Phrase[]> {
  return (await unlessGone(store.get(PHRASES, [code])))?.phrases ?? [];
}

/** Gives the room's phrases. It is safe to repeat, since the second attempt comes too soon after the first. */
export function say(site: Site, code: string, seat: number, phrase: number): Promise<readonly Phrase[]> {
  const queue = `phrases ${code}`;
  return site.sharedWork.gather(
    queue,
    { seat, phrase, at: site.clock() },
    (batch) =>
      site.store.transact(queue, async (tx) => {
        const before: readonly Phrase[] = (await unlessGone(tx.get(PHRASES, [code])))?.phrases ?? [];
        const phrases = batch.reduce(withPhrase, before);
        if (phrases !== before) tx.set(PHRASES, [code], { format: 3, phrases: [...phrases] });
        return phrases;
      }),
  );
}

export async function sweepPhrases({ store, clock }: Site): Promise<void> {
  for await (const page of store.pages(PHRASES)) {
    const old = page.filter(({ value }) =>
      !v.is(SaidSchema, value) || shownAt(value.phrases, clock()).length === 0
    );
    await store.transact(PHRASES.name, (tx) => old.forEach(({ key }) => tx.delete(PHRASES, key)));
  }
}
