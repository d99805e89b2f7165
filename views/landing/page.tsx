import type { JSX } from "hono/jsx/jsx-runtime";
import css from "../../static/css/landing.css" with { type: "text" };
import pictureCss from "../../static/css/picture.css" with { type: "text" };
import { styleSheet } from "../assets.ts";
import { Board } from "../board/board.tsx";
import { cssVariables } from "../board/style.ts";
import { NewGame } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { LanguagePicker, switchingTo } from "../parts/language_picker.tsx";
import { Page } from "../parts/page.tsx";
import { landingPath, pathIn } from "../public_pages.ts";
import { PRESENTERS } from "../puzzles.ts";
import { useUi } from "../ui.ts";
import { LANDING_GAMES, LANDING_NAMES, type LandingName } from "./puzzles.ts";

const SHEET = styleSheet("landing.css", pictureCss, css);

/** One game's page for someone who comes from a search. Every link on it stays in the page's language. */
export function LandingPage({ name }: { name: LandingName }): JSX.Element {
  const ui = useUi(), { t, language } = ui, { landing } = t, words = landing.games[name];
  const { fields, help } = LANDING_GAMES[name];
  return (
    <Page
      title={words.title}
      description={words.description}
      class="landing-page"
      here={landingPath(name, language)}
      sheets={[...PRESENTERS[fields.game].sheets(ui, fields.mode), SHEET]}
      bar={<Bar name={name} />}
    >
      <section class="card hero">
        <header>
          <h1>{words.name}</h1>
          <p>{words.lead}</p>
        </header>
        <Picture name={name} />
        <div class="start">
          <NewGame
            id="landing-play"
            action={switchingTo(language, "/games")}
            fields={fields}
            class="button primary large"
          >
            <Icon name="resume" /> {words.play}
          </NewGame>
          <p class="muted">{landing.free}</p>
        </div>
      </section>
      <section class="card">
        <h2>{landing.rules}</h2>
        <ol class="steps">{words.rules.map((rule) => <li>{rule}</li>)}</ol>
        <a href={`${pathIn(language, "/help")}#${help}`}>{landing.help}</a>
      </section>
      <nav class="card" aria-labelledby="others">
        <h2 id="others">{landing.others}</h2>
        <div class="others">
          {LANDING_NAMES.filter((other) => other !== name).map((other) => (
            <>
              <a class="button" href={landingPath(other, language)}>{landing.games[other].name}</a>
              {" "}
            </>
          ))}
        </div>
        <a href={pathIn(language, "/")}>{landing.menu}</a>
      </nav>
    </Page>
  );
}

function Bar({ name }: { name: LandingName }): JSX.Element {
  const { t: { site, nav }, language } = useUi();
  return (
    <header class="bar">
      <a class="brand" href={pathIn(language, "/")}>
        <span class="seal" lang={site.sealLanguage}>{site.seal}</span> {site.wordmark}
      </a>
      <nav aria-label={nav.label}>
        <LanguagePicker
          choice={(other, attributes, label) => <a href={landingPath(name, other)} {...attributes}>{label}
          </a>}
        />
      </nav>
    </header>
  );
}

function Picture({ name }: { name: LandingName }): JSX.Element {
  const { picture } = LANDING_GAMES[name], { cols } = picture.board;
  return (
    <div class="picture" role="img" aria-label={useUi().t.landing.games[name].picture}>
      <div aria-hidden="true" data-event={picture.event ?? undefined} style={cssVariables({ cols })}>
        <Board presenter={PRESENTERS[picture.puzzle]} view={picture} name="picture" step={0} />
      </div>
    </div>
  );
}
