import type { JSX } from "hono/jsx/jsx-runtime";
import type { PublicSetup } from "../../core/play/scene.ts";
import type { Catalogue } from "../messages/en.ts";

/** One race that the host can choose with a tap. */
export interface Preset {
  readonly label: string;
  readonly fields: Readonly<Record<string, string>>;
}

/** The races of one puzzle, as a room shows them. */
export interface Offer {
  presets(t: Catalogue): readonly Preset[];
  /** The kinds of match that a small room can play on any of the presets. */
  kinds?(t: Catalogue): readonly Preset[];
  /** One more field, whose value stays when another preset is chosen. Each choice is a value and its words. */
  option?(t: Catalogue): {
    readonly name: string;
    readonly label: string;
    readonly choices: readonly (readonly [string, string])[];
  };
  /** The shapes that its board can have, as values of the field `stage` and their words. The plain board's is empty. */
  shapes?(t: Catalogue): readonly (readonly [string, string])[];
  /** What tells a race from the puzzle's others, beside its title and its time. */
  details(t: Catalogue, setup: PublicSetup): string[];
  /** A rule that this race adds to the puzzle's usual ones. A race has no cover, so the room gives it beforehand. */
  specialRule?(setup: PublicSetup): JSX.Element | undefined;
}
