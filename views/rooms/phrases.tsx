import type { JSX } from "hono/jsx/jsx-runtime";
import { isPlayNow } from "../../core/rooms/room.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import type { PhraseScene, SharedScene } from "../../core/rooms/shared_scene.ts";
import { useUi } from "../ui.ts";
import { RoomForm } from "./form.tsx";
import { nameOf } from "./words.ts";

const SHOWN_AT_ONCE = 3;

/** None for a reader who has muted them. */
export function phrasesShown({ phrases }: SharedScene): readonly PhraseScene[] {
  return useUi().settings.phrases === "on" ? phrases.slice(-SHOWN_AT_ONCE) : [];
}

/** The latest phrases. A new id has each one shown and read once. */
export function Phrases({ scene }: { scene: SharedScene }): JSX.Element {
  const { t } = useUi(), { list, said } = t.rooms.party.phrases;
  return (
    <div id="phrases" class="phrases" role="log">
      {phrasesShown(scene).map(({ who, phrase, at }) => (
        <p id={`phrase-${who.seat}-${at}`} data-phrase={phrase}>
          <bdi>{said(nameOf(t, who))}</bdi>
          <b>{list[phrase - 1]}</b>
        </p>
      ))}
    </div>
  );
}

/** Someone without a seat can only mute, and Play now's wait is too short for either. */
export function PhrasePicker({ scene }: { scene: RoomScene }): JSX.Element {
  const { t, settings } = useUi(), { phrases } = t.rooms.party, { code, own, status } = scene;
  const muting = settings.phrases === "on" ? "mute" : "unmute";
  const mute = (
    <RoomForm code={code} action={muting}>
      <button id="mute-phrases" type="submit" class="button">{phrases[muting]}</button>
    </RoomForm>
  );
  const isOffered = !isPlayNow(scene) || status !== "waiting";
  return (
    <div id="phrase-picker" class="phrase-picker">
      {isOffered && own && (
        <details>
          <summary>{phrases.title}</summary>
          <div class="choices">
            <RoomForm code={code} action="say">
              {phrases.list.map((words, index) => [
                <button type="submit" name="phrase" value={index + 1} class="button">{words}</button>,
                " ",
              ])}
            </RoomForm>
            {mute}
          </div>
        </details>
      )}
      {isOffered && !own && (scene.phrases.length > 0 || muting === "unmute") && (
        <div class="choices">{mute}</div>
      )}
    </div>
  );
}
