import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Point } from "../../core/base/grid.ts";
import type { Badges, Control } from "../../core/base/puzzle.ts";
import type { PublicSetup, Scene } from "../../core/play/scene.ts";
import type { AnyView } from "../../core/puzzles.ts";
import type { Asset } from "../assets.ts";
import type { Decoration } from "../board/cell.tsx";
import type { Catalogue } from "../messages/en.ts";
import type { PieceWords } from "../messages/helpers.ts";
import type { Rejected } from "../parts/forms.tsx";
import type { SettingName, Ui } from "../ui.ts";

/** One number above the board. */
export interface Figure {
  /** Unique among a game's figures. */
  readonly name: string;
  readonly label: string;
  readonly value: string | number;
}

export interface Button {
  readonly control: Control;
  /** For `use`: the item that it uses, its key, and its words. */
  readonly item?: {
    readonly name: string;
    readonly key: string;
    readonly label: string;
    readonly title: string;
  };
  readonly applies: boolean;
  /** What pressing it costs. */
  readonly note?: string;
  readonly urged?: boolean;
  /** Pressing it would make a ranked game unranked, so the page asks first. */
  readonly costsRank?: boolean;
}

/** The outcome of the last click: `text` is shown, `heard` is added for screen readers, and `sound` is played. */
export interface Message {
  readonly text?: string;
  readonly heard?: string;
  readonly tone?: "warning" | "advice";
  /** One of static/tunes.json, raised by `pitch` semitones. */
  readonly sound?: string;
  readonly pitch?: number;
  /** The revision in which it arose, if later ones must not have it read and sounded again. */
  readonly turn?: number;
  /** The value of `data-notice`. */
  readonly notice?: string;
}

/** What a message may depend on, apart from the view. */
export interface MessageContext {
  /** Why the last click did not count, if it did not. */
  readonly missed?: string;
  readonly canUndo?: boolean;
}

/** How a result screen tells the end of a game or a level. */
export interface Verdict {
  readonly title: string;
  readonly happy: boolean;
  /** Short facts, shown in one line. */
  readonly account: readonly (string | false | null | undefined)[];
  /** What a practice game misses, where that is more than a best. */
  readonly practiceNote?: string;
}

/** The id of a heading or a section on the help page, its title, and the topics inside it. */
export type HelpTopic = readonly [id: string, title: string, parts?: readonly HelpTopic[]];

/** How one puzzle looks. The shared views get one of these, and never ask which puzzle it is. */
export interface Presenter<View = AnyView> {
  /** The name of a mode, what it is about, and its options, each in a few words. */
  title(t: Catalogue, setup: PublicSetup): string;
  about(t: Catalogue, mode: string): string;
  options(t: Catalogue, setup: PublicSetup): string[];
  /** The style sheets with its pieces' pictures, for a page about one game, about a mode, or about none. */
  sheets(ui: Ui, mode?: string, options?: PublicSetup["options"]): Asset[];
  /** The sheets that only some boards need: those of this board, or without one, of any. */
  boardSheets?(view?: View): Asset[];
  pieces(ui: Ui, view?: View): readonly PieceWords[];

  /** The `data-expected` that a tap on a second cell gets until it is answered: see static/js/expected.js. */
  readonly secondTap: "matched" | "arriving";
  readonly picksEmptyCells: boolean;
  decorations(view: View, ui: Ui): ReadonlyMap<number, Decoration>;
  /** The last move's path over the board. `Effects` is the markup that CSS animates for that move. */
  path(view: View): readonly Point[] | undefined;
  Effects(props: { view: View }): JSX.Element;
  /** Beside the board. It is sent again when `aside` gives another value. */
  aside?(scene: Scene<View>): unknown;
  Aside?(props: { scene: Pick<Scene<View>, "view"> }): JSX.Element;
  /** Figures round the board of a game being played, in `#onlookers`. It is sent again when `onlookers` changes. */
  onlookers?(scene: Scene<View>): unknown;
  Onlookers?(props: { scene: Scene<View> }): JSX.Element | null;

  /** For `#game`: its `data-` attributes and its classes. */
  data(scene: Scene<View>): Readonly<Record<`data-${string}`, string | number | undefined>>;
  classes(scene: Scene<View>): readonly (string | false)[];
  /** The figures after the score and the clock. `live` is false in a replay. */
  figures(t: Catalogue, scene: Scene<View>, live: boolean): Figure[];
  /** The buttons before Resign. */
  buttons(t: Catalogue, scene: Scene<View>): Button[];
  /** Whether a game of this mode is usually ranked, so that it should say when it is not. */
  isUsuallyRanked(scene: Scene<View>): boolean;
  /** While the game is being played. `missed` is the rules' reason why a click did not count. */
  message(ui: Ui, view: View, context: MessageContext): Message;
  /** Shown when there is no message, in place of a first game's instruction. It must hold for the whole board. */
  reminder?(scene: Scene<View>): JSX.Element | undefined;
  /** How to play this mode, if its puzzle's usual instruction is not true of it. */
  instruction?(mode: string): JSX.Element | undefined;
  /** The text on the cover before Start. */
  CoverText?(props: { scene: Scene<View> }): JSX.Element;

  verdict(t: Catalogue, scene: Scene<View>): Verdict;
  /** More for a result screen: under the score, and in place of Play again. `url` is the game's. */
  trophies?(scene: Scene<View>): Child;
  onward?(scene: Scene<View>, url: string): JSX.Element | undefined;
  readonly rewards?: RewardsPresenter;
  /** How far a game has come, in a few words. */
  progress(t: Catalogue, scene: Scene<View>): string[];
  /** For a daily puzzle's line to share: the player's speed between the splits, as emoji. */
  splitStrip?(scene: Scene<View>): string | undefined;
  /** For the archive: a small picture of a daily puzzle's empty board. */
  outline?(setup: PublicSetup): JSX.Element | undefined;
  /** What a score took: the heading of a leaderboard's column, and its words for one entry. */
  effortHeading(t: Catalogue): string;
  effort(t: Catalogue, facts: Scene["facts"]): { readonly value: string; readonly note?: string };

  /** The custom form's own fields, and a position to show as an example. */
  CustomFields(props: { rejected?: Rejected }): JSX.Element;
  readonly example: string;
  /** Its part of the help, around the practice board. */
  Help(props: { practice: Child }): JSX.Element;
  /** The headings of that part that the help's contents list. */
  helpTopics(t: Catalogue): readonly HelpTopic[];
}

/** How a puzzle shows the values of a setting that players have to earn: see core/players/puzzles.ts. */
export interface RewardsPresenter {
  readonly setting: SettingName;
  readonly sheet: Asset;
  /** In Settings, after the values that everyone has. */
  Choices(props: { chosen: string; badges: Badges }): JSX.Element;
  /** On the result of the game that earned them. `url` is the game's. */
  Earned(props: { rewards: readonly string[]; url: string }): JSX.Element;
}
