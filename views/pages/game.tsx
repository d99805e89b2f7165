import type { JSX } from "hono/jsx/jsx-runtime";
import { Game, type GameProps } from "../game/game.tsx";
import { Arena } from "../game/shell.tsx";
import { Page, ReloadWithoutScript, ToolLink } from "../parts/page.tsx";
import { ShareButton, SharePanel } from "../parts/share.tsx";
import { useUi } from "../ui.ts";
import { leadingBack } from "../urls.ts";

export function GamePage(props: GameProps & { path: string }): JSX.Element {
  const { presenter, scene, screen, url, path } = props;
  const ui = useUi(), { t } = ui;
  const head = (
    <>
      <meta name="robots" content="noindex" />
      {scene.alarm !== null && <ReloadWithoutScript afterMs={scene.alarm - scene.now} url={url} />}
    </>
  );
  // These pages pause the game for a browser that has no script to do it.
  const leaving = (page: string): string => `${leadingBack(page, path)}&seen=${screen.id}.${screen.opened}.0`;
  const tools = (
    <>
      <ShareButton title={t.share.title} icon="devices" />{" "}
      <ToolLink href={`${leaving("/help")}#${scene.puzzle}`} icon="help" label={t.help.title} />{" "}
      <ToolLink href={leaving("/settings")} icon="settings" label={t.settings.title} />
    </>
  );
  return (
    <Page
      title={presenter.title(t, scene)}
      layout="table"
      here={path}
      sheets={presenter.sheets(ui, scene.mode)}
      head={head}
      tools={tools}
    >
      <Arena url={url}>
        <Game {...props} />
      </Arena>
      <SharePanel title={t.share.title} address={ui.origin + path} note={t.share.warning} />
    </Page>
  );
}
