import type { JSX } from "hono/jsx/jsx-runtime";
import type { Owner } from "../../core/players/overview.ts";
import { CHALLENGES_SHEET } from "../challenges/sheet.ts";
import { Game, type GameProps } from "../game/game.tsx";
import { QUESTION_SHEET } from "../game/question.tsx";
import { sheetsOf } from "../game/sheets.ts";
import { Arena } from "../game/shell.tsx";
import { HiddenFields } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page, ReloadWithoutScript, ToolLink } from "../parts/page.tsx";
import { ShareButton, SharePanel } from "../parts/share.tsx";
import { SoundButton } from "../parts/sound.tsx";
import { useUi } from "../ui.ts";
import { leadingBack } from "../urls.ts";

export function GamePage(props: GameProps & { path: string; owner?: Owner }): JSX.Element {
  const { presenter, scene, screen, url, path, owner } = props;
  const ui = useUi(), { t } = ui;
  const head = scene.alarm !== null && <ReloadWithoutScript afterMs={scene.alarm - scene.now} url={url} />;
  // Links to other pages name this screen, so that those pages can pause the game for a browser without JavaScript.
  const leaving = (page: string): string =>
    `${leadingBack(page, path)}&seen=${screen.id}.${screen.firstRevision}.0`;
  const tools = (
    <>
      <SoundButton back={path} /> <ShareButton title={t.share.title} icon="devices" />{" "}
      <ToolLink href={`${leaving("/help")}#${scene.puzzle}`} icon="help" label={t.help.title} />{" "}
      <ToolLink href={leaving("/settings")} icon="settings" label={t.settings.title} />
    </>
  );
  const asks = presenter.buttons(t, scene).some(({ costsRank }) => costsRank);
  const whose = owner && !owner.isVisitor ? t.me.game.whose(owner.name) : undefined;
  return (
    <Page
      title={[whose, presenter.title(t, scene)].filter(Boolean).join(" · ")}
      layout="play"
      here={path}
      sheets={[
        ...sheetsOf(ui, presenter, scene),
        ...scene.timeline ? [CHALLENGES_SHEET] : [],
        ...asks ? [QUESTION_SHEET] : [],
      ]}
      head={head}
      tools={tools}
    >
      <Arena url={url}>
        <Game {...props} />
      </Arena>
      <SharePanel title={t.share.title} address={ui.origin + path} note={t.me.game.onlyNote}>
        {whose && (
          <p id="owner">
            <b>{whose}</b>
            {t.punctuation.colon}
            {t.me.game.theirs}
          </p>
        )}
        {owner?.isVisitor && <OwnDevice game={path.slice("/g/".length)} />}
      </SharePanel>
    </Page>
  );
}

/** A button that makes a device link, which signs another device in as this player and opens this game there. */
function OwnDevice({ game }: { game: string }): JSX.Element {
  const words = useUi().t.me.game;
  return (
    <>
      <form method="post" action="/me/devices">
        <HiddenFields fields={{ game }} />
        <button type="submit" class="button primary">
          <Icon name="person" /> {words.whole}
        </button>
      </form>
      <p class="muted">{words.wholeNote}</p>
      <h3>{words.only}</h3>
    </>
  );
}
