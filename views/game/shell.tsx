import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Scene } from "../../core/play/scene.ts";
import { cssVariables } from "../board/style.ts";
import { preferencesKey, type Ui, useUi } from "../ui.ts";
import type { Presenter } from "./presenter.ts";

/**
 * The revision, joined with the settings and times that also change the markup. The page holds it as `data-shown` and
 * sends it back as `Lian-Patch`, so that the server knows whether a patch will fit.
 */
export function revisionTag(ui: Ui, scene: Scene): string {
  const { revision, overdue, schedule, clock, view } = scene;
  // These change the page with no new revision: a daily puzzle becoming overdue, a race's time being cut, and a thaw.
  const timing = overdue ? "o" : schedule ? `r${clock?.limitMs}` : "";
  return `${preferencesKey(ui)}${timing}${view.changesAt === undefined ? "" : "c"}.${revision}`;
}

/**
 * Wraps `#game`, and is sent only with the whole page. Every request from inside it morphs `#game`, and waits in one
 * queue. That queue is kept on `main`, because no reply replaces that element.
 */
export function Arena({ url, children }: { url?: string; children: Child }): JSX.Element {
  return (
    <div
      class="bare"
      hx-target:inherited="#game"
      hx-swap:inherited="outerMorph"
      hx-sync:inherited="main:queue all"
    >
      {children}
      {url && <Attendants url={url} />}
    </div>
  );
}

/** The script triggers these when the player comes back to the page, and when they look away. */
function Attendants({ url }: { url: string }): JSX.Element {
  return (
    <>
      <span id="catch-up" hx-get={url} hx-trigger="back" hx-include="#seen" hidden></span>
      <span id="pauser" hx-post={url} hx-trigger="away" hx-include="#seen" hx-vals="do:pause, auto:on" hidden>
      </span>
    </>
  );
}

interface ShellProps {
  presenter: Presenter;
  scene: Scene;
  notice?: string;
  /** Asks htmx to morph the attributes alone. */
  patch?: boolean;
  children?: Child;
}

/** `#game`, whose attributes state the game. */
export function Shell({ presenter, scene, notice, patch, children }: ShellProps): JSX.Element {
  const { view, clock } = scene;
  const { rows, cols } = view.board;
  return (
    <div
      id="game"
      class={["game", `${view.puzzle}-game`, ...presenter.classes(scene)].filter(Boolean).join(" ")}
      style={cssVariables({ rows, cols })}
      data-status={view.status}
      data-rows={rows}
      data-cols={cols}
      data-score={view.score}
      data-ranked={scene.ranked ? "" : undefined}
      data-held={scene.held ? "" : undefined}
      data-ms-left={clock?.counts === "down" ? clock.limitMs - clock.usedMs : undefined}
      data-notice={notice}
      data-shown={revisionTag(useUi(), scene)}
      data-patch={patch ? "" : undefined}
      {...presenter.data(scene)}
    >
      {children}
    </div>
  );
}
