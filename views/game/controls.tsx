import type { JSX } from "hono/jsx/jsx-runtime";
import type { Control } from "../../core/base/puzzle.ts";
import { Icon } from "../parts/icon.tsx";
import { useUi } from "../ui.ts";
import type { Button } from "./presenter.ts";
import { RankQuestion } from "./question.tsx";

const KEYS: Readonly<Partial<Record<Control, string>>> = {
  hint: "H",
  shuffle: "S",
  pause: "P",
  resume: "P",
  undo: "U",
  rewind: "U",
  redo: "R",
};

/** With Resign, this many fit a phone at their usual size. */
const ROOMY_BUTTONS = 3;

export function Controls(
  { buttons, controls }: { buttons: readonly Button[]; controls: readonly Control[] },
): JSX.Element {
  return (
    <div id="controls" class={buttons.length > ROOMY_BUTTONS ? "controls crowded" : "controls"}>
      {buttons.map((button) => <ControlButton {...button} />)}
      {controls.includes("resign") && <Resign label={useUi().t.controls.resign} />}
    </div>
  );
}

/**
 * Uses `aria-disabled`. With `disabled` the button would lose the focus, and ignore a press made just before the reply
 * that enables it.
 */
function ControlButton({ control, item, applies, note, urged, costsRank }: Button): JSX.Element {
  const { t, settings } = useUi(), key = item?.key ?? KEYS[control];
  const attributes = {
    "id": `key-${key ?? control}`,
    "class": urged ? "button primary" : "button",
    "title": item?.title,
    "aria-keyshortcuts": key,
    "aria-disabled": applies ? undefined : "true",
  };
  const face = (
    <>
      {item ? <i class="item" data-item={item.name}></i> : <Icon name={control} />}{" "}
      <span>{control === "use" ? item!.label : t.controls[control]}</span> {note && <small>{note}</small>}
    </>
  );
  return (
    <>
      {costsRank && control !== "use" && settings.ask === "on"
        ? (
          <details id={`confirm-${control}`} class="confirm">
            <summary {...attributes}>{face}</summary>
            <RankQuestion control={control} />
          </details>
        )
        : (
          <button type="submit" name={item ? "item" : "do"} value={item?.name ?? control} {...attributes}>
            {face}
          </button>
        )}
      <br />
    </>
  );
}

/** Asks for confirmation with a `<details>`, which needs no script. */
export function Resign({ label }: { label: string }): JSX.Element {
  return (
    <details class="confirm">
      <summary class="button">
        <Icon name="resign" /> <span>{label}</span>
      </summary>
      <br />
      <button type="submit" name="do" class="button primary" value="resign">
        {useUi().t.controls.confirmResign}
      </button>
    </details>
  );
}
