import type { JSX } from "hono/jsx/jsx-runtime";
import type { Asset } from "../assets.ts";
import { FILES } from "../files.ts";
import { PRELOADED_SCRIPTS, SCRIPTS } from "../scripts.ts";
import { useUi } from "../ui.ts";
import { LinkPreview, type Shared } from "./link_preview.tsx";
import { SoundScript } from "./sound.tsx";

const HTMX_CONFIG = JSON.stringify({
  // htmx's indicator styles are inline, which the Content-Security-Policy forbids.
  includeIndicatorCSS: false,
  // static/js/delivery.js gives each attempt a time limit of its own.
  defaultTimeout: 0,
  defaultSwap: "outerMorph",
  // A patch brings the attributes of `#game` alone: see views/game/patch.tsx.
  morphSkipChildren: "[data-patch], [hx-morph-skip-children]",
  history: "reload",
  // A morph leaves these attributes alone, because htmx, our script or the player sets them.
  morphIgnore: ["data-htmx-powered", "data-pending", "tabindex", "open"],
});

interface HeadProps {
  /** More style sheets, such as the pictures of the pieces. */
  sheets: readonly Asset[];
  title: string;
  description: string;
  shared?: Shared;
}

export function Head({ title, description, shared, sheets }: HeadProps): JSX.Element {
  const ui = useUi();
  return (
    <>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title}</title>
      <meta name="description" content={description} />
      <LinkPreview title={title} description={description} shared={shared} />
      <link rel="icon" href={FILES.favicon.url} type="image/svg+xml" />
      <link rel="apple-touch-icon" href={FILES.icon192.url} />
      <link rel="manifest" href={`/manifest.webmanifest?lang=${ui.language}`} />
      <Styles sheets={sheets} />
      <Scripts />
    </>
  );
}

/** A setting chooses whether a style sheet applies always, never, or when the device asks for it. */
function Styles({ sheets }: Pick<HeadProps, "sheets">): JSX.Element {
  const { theme, motion, easy } = useUi().settings;
  const darkWhen = theme === "dark" ? "all" : "(prefers-color-scheme: dark)";
  const stillWhen = motion === "reduced" ? "all" : "(prefers-reduced-motion: reduce)";
  return (
    <>
      {/* Dark Reader would lose the rings and grids, and we have a dark theme of our own. */}
      <meta name="darkreader-lock" />
      <link rel="stylesheet" href={FILES.styles.url} />
      {easy === "on" && <link rel="stylesheet" href={FILES.easy.url} />}
      {sheets.map(({ url }) => <link rel="stylesheet" href={url} />)}
      {theme !== "light" && <link rel="stylesheet" href={FILES.dark.url} media={darkWhen} />}
      <link id="still" rel="stylesheet" href={FILES.still.url} media={stillWhen} />
      {theme !== "light" && <meta name="theme-color" content="#141b33" media={darkWhen} />}
      <meta name="theme-color" content="#fde7c8" />
    </>
  );
}

function Scripts(): JSX.Element {
  return (
    <>
      <meta name="htmx-config" content={HTMX_CONFIG} />
      {PRELOADED_SCRIPTS.map(({ url }) => <link rel="modulepreload" href={url} />)}
      {/* Ours runs first, so that htmx sends no request before our listeners are in place. */}
      <script type="module" src={SCRIPTS["main.js"].url}></script>
      <script defer src={FILES.htmx.url}></script>
      <SoundScript />
    </>
  );
}
