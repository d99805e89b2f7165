import type { JSX } from "hono/jsx/jsx-runtime";
import { type Item, ITEMS } from "../../../core/base/combat.ts";
import type { Incident } from "../../../core/link/battle/state.ts";
import type { LinkView } from "../../../core/link/view.ts";
import type { Scene } from "../../../core/play/scene.ts";
import { BATTLE_SHEET, ItemPicture } from "../../battle/parts.tsx";
import type { Button, Message } from "../../game/presenter.ts";
import type { Catalogue } from "../../messages/en.ts";
import { type Ui, useUi } from "../../ui.ts";
import type { ModePresenter } from "./mode.ts";

export const battle: ModePresenter = {
  sheet: BATTLE_SHEET,
  data: ({ view }) => {
    const { items, frozen, combat, incident } = view.battle!;
    return {
      "data-items": items.join(" "),
      "data-frozen": frozen ? "" : undefined,
      "data-shielded": combat.shielded ? "" : undefined,
      "data-incident": incident ? `${incident.outcome}-${incident.item}` : undefined,
    };
  },
  figures: (
    t,
    { view },
  ) => [{ name: "next-item", label: t.battle.nextItem, value: view.battle!.pairsToItem }],
  buttons: (t, { view }) => ITEMS.map((item) => buttonOf(t, view, item)),
  isLocked: ({ battle }) => battle!.frozen,
  marks: ({ battle }) => {
    const { incident } = battle!;
    return incident && { cells: incident.cells, class: incident.item === "bomb" ? "bombed" : "dropped" };
  },
  aside: ({ view: { battle } }) => battle!.incident,
  Aside: ({ scene: { view } }) => <Caption view={view} />,
  message,
  reminder: (scene) => scene.view.battle!.items.length > 0 ? <Reminder scene={scene} /> : undefined,
};

/** Every item has a button and a key of its own, held or not, so that none moves under the finger. */
function buttonOf(t: Catalogue, { battle, status }: LinkView, item: Item): Button {
  const held = battle!.items.filter((other) => other === item).length, { name, does } = t.battle.items[item];
  return {
    control: "use",
    item: { name: item, key: keyOf(item), label: name, title: does },
    applies: held > 0 && status === "playing",
    note: held > 1 ? `×${held}` : undefined,
  };
}

function keyOf(item: Item): string {
  return `${ITEMS.indexOf(item) + 1}`;
}

function message({ t }: Ui, { battle }: LinkView, usual: Message): Message {
  const { incident, frozen } = battle!;
  if (incident?.outcome === "refused") {
    return { text: wordsOf(t, incident), tone: "warning", notice: "itemRefused" };
  }
  if (frozen) return { text: t.battle.suffered.freeze, tone: "warning", notice: "frozen" };
  // A refused pair or a dead end's shuffle is newer than the incident, and matters more.
  if (!incident || usual.text) return usual;
  // The caption plays the item's sound. A scramble must not sound as a shuffle too.
  const sound = usual.sound === "shuffle" ? undefined : usual.sound;
  return { ...usual, sound, text: wordsOf(t, incident), tone: "advice" };
}

function wordsOf({ battle }: Catalogue, { item, outcome, cells, badAim }: Incident): string {
  const { name, does } = battle.items[item];
  switch (outcome) {
    case "earned":
      return battle.earned(name, does);
    case "used":
      return battle.used[item];
    case "suffered":
      if (item === "block" && cells.length === 0) return battle.noRoom.suffered;
      return battle.suffered[item as keyof typeof battle.suffered];
    case "refused":
      return item === "shield" ? battle.shieldIsUp : badAim ? battle.badAim : battle.noTarget;
    default:
      return battle[outcome](name);
  }
}

function soundOf({ item, outcome }: Incident): string {
  if (outcome === "used" || outcome === "suffered") return item;
  return outcome === "stopped" ? "shield" : outcome === "earned" ? "ahead" : "refuse";
}

/** Plays the latest incident's sound, once for each id. Only a replay shows it, since a game has its notice. */
function Caption({ view }: { view: LinkView }): JSX.Element {
  const { t } = useUi(), { incident } = view.battle!;
  return (
    <p id="aside" class="item-caption">
      {incident && (
        <span id={`incident-${incident.outcome}-${incident.at}`} data-sound={soundOf(incident)}>
          <ItemPicture item={incident.item} /> {t.battle.items[incident.item].name} ·{" "}
          {t.battle.outcomes[incident.outcome]}
        </span>
      )}
    </p>
  );
}

/** Says what the newest item does, for as long as it is held. */
function Reminder({ scene }: { scene: Scene<LinkView> }): JSX.Element {
  const { battle } = useUi().t, item = scene.view.battle!.items.at(-1)!, { name, does } = battle.items[item];
  return <>{battle.held(name, does)}</>;
}
