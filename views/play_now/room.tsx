import type { JSX } from "hono/jsx/jsx-runtime";
import { isBattle } from "../../core/match/battle/kind.ts";
import { WAIT_MS } from "../../core/play_now/matching.ts";
import { modeOf } from "../../core/puzzles.ts";
import type { RoomScene } from "../../core/rooms/scene.ts";
import { cssVariables } from "../board/style.ts";
import type { Catalogue } from "../messages/en.ts";
import { ReviewLink } from "../reviews/button.tsx";
import { RoomForm } from "../rooms/form.tsx";
import { roomUrl } from "../rooms/urls.ts";
import { useUi } from "../ui.ts";
import { AgainButton, PlayNowEntry } from "./entry.tsx";
import { RatingMeter } from "./rating.tsx";

/** What a room of Play now says and offers, in place of an ordinary room's name field and Ready. */

/** The heading's words where they differ from those of an ordinary room. */
export function playNowWords(t: Catalogue, scene: RoomScene): [title: string, advice?: string] | undefined {
  const words = t.playNow, { status, own, seats, round } = scene, progress = own?.racer?.progress;
  if (status === "waiting") {
    if (seats.length === 0) return [words.abandoned];
    return [
      words.waiting,
      isBattle(scene.setup) ? t.battle.filling : own?.newcomer ? words.recordingNotice : words.filling,
    ];
  }
  if (!own && status !== "done") return [t.rooms.heading.racing];
  if (status !== "done") return undefined;
  const advice = progress?.held && !own?.racer?.change
    ? words.held
    : progress?.absent
    ? words.absent
    : undefined;
  if (!round!.winner) return [t.rooms.heading.noWinner, advice];
  if (!own?.racer || progress?.absent) return [words.over, advice];
  return [own.racer.place === 1 ? t.rooms.heading.won : words.place(own.racer.place), advice];
}

export function PlayNowStep({ scene }: { scene: RoomScene }): JSX.Element | null {
  const { status, own, setup: { puzzle }, code, maySkip } = scene, { actions } = useUi().t.rooms;
  const { kind } = modeOf(scene.setup);
  if (!own) return <PlayNowEntry puzzle={puzzle} kind={kind} class="button primary large play-now" />;
  if (status === "waiting") return <Wait scene={scene} />;
  const { progress, change } = own.racer!;
  if (status !== "done" && progress.finishedAt === null) return null;
  return (
    <>
      {change && <RatingMeter rating={change.after} before={change.before} />}
      <AgainButton puzzle={puzzle} kind={kind} />
      <div class="choices">
        {maySkip && (
          <RoomForm code={code} action="skip">
            <button id="skip" type="submit" class="button">{actions.skip}</button>
          </RoomForm>
        )}
        {status === "done" && progress.replay && !progress.absent && <ReviewLink replay={progress.replay} />}
        {change && own.kind === "person" && !own.name && (
          <a class="button" href="/me">{useUi().t.playNow.addName}</a>
        )}
      </div>
    </>
  );
}

/** The bar runs on by itself in CSS, from the share of the wait that has passed. */
function Wait({ scene: { code, now, waitEndsAt } }: { scene: RoomScene }): JSX.Element {
  const left = Math.max(0, waitEndsAt! - now);
  return (
    <>
      <div
        id={`wait-${left}`}
        class="wait"
        style={cssVariables({ filled: (1 - left / WAIT_MS).toFixed(2), left: `${left}ms` })}
      >
      </div>
      <form class="bare" method="post" action={roomUrl(code)}>
        <input type="hidden" name="do" value="leave" />
        <button id="stop-waiting" type="submit" class="button">{useUi().t.playNow.leave}</button>
      </form>
    </>
  );
}
