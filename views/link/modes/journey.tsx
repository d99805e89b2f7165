import type { JSX } from "hono/jsx/jsx-runtime";
import { LAST_STAGE, stageOf, teachesTwist } from "../../../core/link/journey/stages.ts";
import { type Star, STARS } from "../../../core/link/mode_view.ts";
import { STONE } from "../../../core/link/stones.ts";
import type { LinkView } from "../../../core/link/view.ts";
import type { Scene } from "../../../core/play/scene.ts";
import css from "../../../static/css/stage.css" with { type: "text" };
import { styleSheet } from "../../assets.ts";
import { cssVariables } from "../../board/style.ts";
import { placesOf } from "../../game/notice.tsx";
import type { Catalogue } from "../../messages/en.ts";
import { NewGame } from "../../parts/forms.tsx";
import { Icon } from "../../parts/icon.tsx";
import { useUi } from "../../ui.ts";
import { TwistNote } from "../twists.tsx";
import type { ModePresenter } from "./mode.ts";

type Props = { scene: Scene<LinkView> };

export const journey: ModePresenter = {
  sheet: styleSheet("stage.css", css),
  upright: true,
  about: (t) => t.link.journey.about,
  options: (t, { stage }) => [stageName(t, Number(stage))],
  isUsuallyRanked: () => false,
  heading: (t, view) => stageName(t, view.journey!.stage),
  Terms,
  data(scene) {
    const { stage, chain } = scene.view.journey!;
    return {
      "data-stage": stage,
      "data-chain": chain.length,
      "data-stars": scene.view.status === "won" ? starsWon(scene).length : undefined,
    };
  },
  figures(t, { view, practice }) {
    const { stage, chain } = view.journey!;
    return [{
      name: "chain",
      label: t.link.journey.chain,
      value: practice ? chain.longest : `${chain.longest}/${stageOf(stage).chain}`,
    }];
  },
  marks: ({ journey, hint }) =>
    journey!.lesson && !hint ? { cells: journey!.lesson.pair, class: "taught" } : null,
  reminder: (scene) => <Advice scene={scene} />,
  message({ t }, { journey, move, board, hint }, usual) {
    const { chain: { length }, lesson } = journey!, chained = move?.latest && length >= 2;
    const heard = [
      usual.heard,
      chained && t.link.journey.chainOf(length),
      // Screen readers are told where the glowing tiles are.
      lesson && !hint && placesOf(t, board, lesson.pair),
    ];
    return { ...usual, heard: heard.filter(Boolean).join(" ") };
  },
  aside: ({ view }) => [view.pairsLeft, view.journey!.chain.length],
  Aside: ChainRing,
  verdict({ link: { journey: words } }, { view }, usual) {
    const { stage } = view.journey!;
    const cleared = stage === LAST_STAGE ? words.lastCleared : words.cleared(stage);
    return {
      ...usual,
      title: usual.happy ? cleared : usual.title,
      practiceNote: words.noStars,
    };
  },
  trophies: (scene) =>
    scene.view.status === "won" && !scene.practice && <Stars scene={scene} won={starsWon(scene)} />,
  onward: (scene) => <Onward scene={scene} />,
  progress: (_t, scene, usual) =>
    starsWon(scene).length ? ["★".repeat(starsWon(scene).length), ...usual] : usual,
};

function stageName({ link: { journey } }: Catalogue, stage: number): string {
  return journey.stage(stage, journey.names[stageOf(stage).id]);
}

function starsWon({ view, practice }: Scene<LinkView>): readonly Star[] {
  return practice ? [] : view.journey!.stars;
}

function Terms({ scene }: Props): JSX.Element {
  const { cover, journey } = useUi().t.link, { view } = scene;
  const { shape, seconds } = stageOf(view.journey!.stage);
  return (
    <>
      {!view.twist && shape.cells.includes(STONE) && <p>{journey.stones}</p>}
      {scene.practice ? <p class="muted">{journey.noStars}</p> : <Stars scene={scene} won={[]} />}
      <p class="muted">{cover.terms(view.pairsLeft, seconds)}</p>
    </>
  );
}

function Stars({ scene: { view }, won }: Props & { won: readonly Star[] }): JSX.Element {
  const words = useUi().t.link.journey, { parSeconds, chain } = stageOf(view.journey!.stage);
  const goals = {
    clear: words.goals.clear,
    par: words.goals.par(parSeconds),
    chain: words.goals.chain(chain),
  };
  return (
    <ul class="goals">
      {STARS.map((star) => (
        <li class={won.includes(star) ? "won" : undefined}>
          <Icon name="star" /> {goals[star]}
          {won.includes(star) && <span class="unseen">{words.starWon}</span>}
        </li>
      ))}
    </ul>
  );
}

/**
 * The line under the board. Stage 1 explains paths and then chains, a twist's first stage explains the twist, and other
 * stages list their stars' goals.
 */
function Advice({ scene: { view, practice } }: Props): JSX.Element {
  const { t } = useUi(), words = t.link.journey, { stage, lesson } = view.journey!, { twist } = view;
  if (stage === 1) return <>{lesson ? words.lessons[lesson.turns] : words.chainLesson}</>;
  if (twist?.held.length && teachesTwist(stage)) {
    return lesson ? <>{t.twists[twist.name].lesson}</> : <TwistNote name={twist.name} />;
  }
  if (practice) return <>{words.noStars}</>;
  const { parSeconds, chain } = stageOf(stage);
  return <>★ {words.goals.par(parSeconds)} · ★ {words.goals.chain(chain)}</>;
}

/** A ring that shows the time left to continue the chain. CSS empties and hides it, and a new id restarts that. */
function ChainRing({ scene: { view } }: { scene: { view: LinkView } }): JSX.Element {
  const { length, msLeft } = view.journey!.chain;
  return (
    <div id="aside" class="chain" aria-hidden="true">
      {length > 0 && view.status === "playing" && (
        <div id={`chain-${view.pairsLeft}-${msLeft}`} style={cssVariables({ left: msLeft })}>
          <i></i>
          <i></i>
          <b>×{length}</b>
        </div>
      )}
    </div>
  );
}

function Onward({ scene: { view, practice } }: Props): JSX.Element {
  const { t } = useUi(), words = t.link.journey, { stage } = view.journey!;
  const fieldsOf = (stage: number): Record<string, string> => ({
    game: "link",
    mode: "journey",
    stage: `${stage}`,
  });
  const opensNext = view.status === "won" && !practice && stage < LAST_STAGE;
  return (
    <div class="stage-exits">
      {opensNext && (
        <NewGame fields={fieldsOf(stage + 1)} class="button primary">
          <Icon name="resume" /> {words.next}
        </NewGame>
      )}
      <NewGame fields={fieldsOf(stage)} class={opensNext ? "button" : "button primary"}>
        {t.result.again}
      </NewGame>
      <a class="button" href="/journey">
        <Icon name="map" /> {words.map}
      </a>
    </div>
  );
}
