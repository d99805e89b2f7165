import type { JSX } from "hono/jsx/jsx-runtime";
import type { LinkView } from "../../../core/link/view.ts";
import type { PublicSetup, Scene } from "../../../core/play/scene.ts";
import type { Asset } from "../../assets.ts";
import type { Decoration } from "../../board/cell.tsx";
import type { Button, Message, Presenter, Verdict } from "../../game/presenter.ts";
import type { Catalogue } from "../../messages/en.ts";
import type { Ui } from "../../ui.ts";
import type { TileSet } from "../pieces.ts";

/** The parts of Link's presenter that a mode may supply. `data` and `figures` are added to those of every mode. */
type Shared =
  | "data"
  | "figures"
  | "isUsuallyRanked"
  | "reminder"
  | "aside"
  | "Aside"
  | "trophies"
  | "onward"
  | "splitStrip"
  | "outline";

/** How one mode of Link looks, where that differs from the usual. */
export interface ModePresenter extends Partial<Pick<Presenter<LinkView>, Shared>> {
  readonly sheet?: Asset;
  readonly tiles?: TileSet;
  /** Its board is a picture, which is never turned to fit a phone. */
  readonly upright?: boolean;
  /** In place of the mode's name. */
  title?(t: Catalogue, options: PublicSetup["options"]): string | undefined;
  about?(t: Catalogue): string;
  /** A hint, a shuffle or an undo makes its game unranked. */
  readonly aidsCostRank?: boolean;
  options?(t: Catalogue, options: PublicSetup["options"]): string[];
  /** The cover's heading, and what it says under the rule. */
  heading?(t: Catalogue, view: LinkView): string;
  Terms?(props: { scene: Scene<LinkView> }): JSX.Element;
  /** In place of the usual buttons. */
  buttons?(t: Catalogue, scene: Scene<LinkView>): Button[];
  /** Whether no tile can be picked just now. */
  isLocked?(view: LinkView): boolean;
  /** Cells to mark, and the class that marks them. */
  marks?(view: LinkView, ui: Ui): { readonly cells: readonly number[]; readonly class: string } | null;
  /** Adds to the cells' usual decorations. */
  decorate?(all: Map<number, Decoration>, view: LinkView, ui: Ui): void;
  /** Custom properties for the latest pair's path. */
  pathStyle?(view: LinkView): string | undefined;
  /** Each of these gets what any other mode would say, and amends it. */
  message?(ui: Ui, view: LinkView, usual: Message): Message;
  verdict?(t: Catalogue, scene: Scene<LinkView>, usual: Verdict): Verdict;
  progress?(t: Catalogue, scene: Scene<LinkView>, usual: string[]): string[];
}
