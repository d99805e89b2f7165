import type { JSX } from "hono/jsx/jsx-runtime";
import { MOST_RESULTS } from "../../core/challenges/results.ts";
import type { Visit } from "../../core/challenges/standings.ts";
import { cssVariables } from "../board/style.ts";
import { isScored } from "../game/scoring.ts";
import { Copyable, faultAttributes, FieldError, type Rejected } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { type Shared, sharedAddress } from "../parts/link_preview.tsx";
import { Page } from "../parts/page.tsx";
import { ShareButton, SharePanel } from "../parts/share.tsx";
import { PRESENTERS } from "../puzzles.ts";
import { BackToRoom, type WayBack } from "../rooms/back.tsx";
import { useUi } from "../ui.ts";
import { CHALLENGES_SHEET } from "./sheet.ts";
import { ChallengeResults } from "./results.tsx";
import { dareOf, effortOf, gameOf } from "./words.ts";

interface ChallengeProps extends WayBack {
  visit: Visit;
  rejected?: Rejected;
}

export function ChallengePage(props: ChallengeProps): JSX.Element {
  const { visit } = props, ui = useUi(), { t } = ui, words = t.challenges;
  const shared = sharedOf(visit), here = shared.path, presenter = PRESENTERS[visit.puzzle];
  return (
    <Page
      title={words.title}
      subject={words.challengesYou(visit.by || words.someone)}
      description={dareOf(t, visit)}
      shared={shared}
      here={here}
      back={props.room}
      sheets={[CHALLENGES_SHEET, ...presenter.instruction?.(visit.mode) ? presenter.sheets(ui) : []]}
      tools={<ShareButton title={words.share} icon="share" />}
    >
      <BackToRoom room={props.room} />
      <div id="challenge" class="challenge">
        {visit.tried ? <OwnStanding {...props} /> : <Invitation {...props} />}
        <section class="card">
          <h2 id="results">{words.resultsHeading}</h2>
          {visit.results.length > 0 && <ChallengeResults visit={visit} />}
          <p class="muted">
            {visit.results.length >= MOST_RESULTS && `${words.full(MOST_RESULTS)} `}
            {visit.tried ? words.firstCounts : words.replaysWait}
          </p>
          {visit.midway && <p class="muted">{words.midway}</p>}
          {visit.raced && <p class="muted">{t[visit.puzzle].raceChallenge}</p>}
          {visit.tried && (
            <form class="bare" method="post" action={here}>
              <button type="submit" class="button">{visit.playing ? words.resume : words.again}</button>
            </form>
          )}
        </section>
      </div>
      <SharePanel title={words.share} address={sharedAddress(ui, shared)} note={words.shareNote} />
    </Page>
  );
}

function sharedOf(visit: Visit): Shared {
  return {
    path: `/c/${visit.id}`,
    language: visit.language,
    words: (t) => ({
      title: t.challenges.challengesYou(visit.by || t.challenges.someone),
      description: dareOf(t, visit),
    }),
  };
}

/** For a visitor whose try is still to come: who challenges, what to beat, and the covered board. */
function Invitation({ visit, rejected }: ChallengeProps): JSX.Element {
  const { t } = useUi(), words = t.challenges;
  const { id, by, puzzle, rows, cols, playing } = visit;
  return (
    <section class="card lead">
      <h2>{words.challengesYou(by || words.someone)}</h2>
      <p class="muted">{[gameOf(t, visit), ...PRESENTERS[puzzle].options(t, visit)].join(" · ")}</p>
      <div class={`covered ${puzzle}-covered`} style={cssVariables({ rows, cols })}>
        <Target visit={visit} />
      </div>
      <p>{PRESENTERS[puzzle].instruction?.(visit.mode) ?? t[puzzle].instruction}</p>
      <form method="post" action={`/c/${id}`}>
        {(!playing || rejected) && <NameField visit={visit} rejected={rejected} />}
        <button type="submit" class="button primary large">
          <Icon name="resume" /> {playing ? words.resume : words.accept}
        </button>
      </form>
    </section>
  );
}

function Target({ visit }: { visit: Visit }): JSX.Element {
  const { t } = useUi(), { target } = visit;
  const effort = target.won ? effortOf(t, visit, target) : "";
  return (
    <p class="target">
      <small>{t.hud.toBeat}</small> {isScored(visit)
        ? (
          <>
            <b>{target.score}</b> {effort && <small>{effort}</small>}
          </>
        )
        : <strong>{effort || t.challenges.notSolved}</strong>}
    </p>
  );
}

/** For the challenger, and for a visitor who has had their try: where they stand, and a line for a chat. */
function OwnStanding({ visit, rejected }: ChallengeProps): JSX.Element {
  const ui = useUi(), { t } = ui, words = t.challenges;
  const { id, results, name } = visit;
  const place = results.findIndex(({ own }) => own) + 1, own = results.find(({ own }) => own);
  const alone = place === 1 && results.length === 1;
  return (
    <section class="card lead">
      <span class="emblem">
        <Icon name={place === 1 && !alone ? "crown" : "challenge"} />
      </span>
      <h2>{alone ? words.ready : place ? words.place(place, results.length) : words.unlisted}</h2>
      <p class="muted">{alone ? words.send : words.passOn}</p>
      <Copyable text={`${dareOf(t, visit, own?.challenger)} ${sharedAddress(ui, sharedOf(visit))}`} />
      {(place > 0 && !name || rejected) && (
        <form class="signing" method="post" action={`/c/${id}/name`}>
          <NameField visit={visit} rejected={rejected} />
          <button type="submit" class="button">{t.result.saveName}</button>
        </form>
      )}
    </section>
  );
}

function NameField({ visit, rejected }: ChallengeProps): JSX.Element {
  return (
    <>
      <label class="field">
        <b>{useUi().t.challenges.name}</b>
        <input
          name="name"
          value={rejected?.typed.get("name") ?? visit.name}
          autocomplete="nickname"
          {...faultAttributes("name", rejected)}
        />
      </label>
      <FieldError unless={[]} rejected={rejected} />
    </>
  );
}
