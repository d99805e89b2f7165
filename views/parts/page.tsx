import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Asset } from "../assets.ts";
import { FILES } from "../files.ts";
import type { Catalogue } from "../messages/en.ts";
import { useUi } from "../ui.ts";
import { Head } from "./head.tsx";
import { Icon } from "./icon.tsx";
import { LanguageSwitch } from "./language_picker.tsx";
import type { Shared } from "./link_preview.tsx";
import { SearchTags } from "./search_tags.tsx";
import { ZoneScript } from "./zone.tsx";

interface PageProps {
  /** The menu has none. */
  title?: string;
  /** Narrows the title down, in the tab and in link previews. */
  subject?: string;
  description?: string;
  /** For a page that people send to each other: what the preview of its link says. */
  shared?: Shared;
  layout?: "sheet" | "menu" | "play";
  /** One more class for the body. */
  class?: string;
  /** The page's own address, for the language picker and for search engines. */
  here: string;
  /** Where the arrow in the corner leads. */
  back?: string;
  /** Style sheets that not every page needs. */
  sheets?: readonly Asset[];
  /** The page depends on the visitor's time zone: see `ZoneScript`. */
  dated?: boolean;
  head?: Child;
  tools?: Child;
  /** In place of the usual language picker. */
  languageSwitch?: Child;
  /** In place of the whole bar at the top. */
  bar?: Child;
  children: Child;
}

export function Page(props: PageProps): JSX.Element {
  const { title, subject, description, layout = "sheet", here, back = "/", head, tools, children } = props;
  const { t, language } = useUi();
  return (
    <>
      {raw("<!doctype html>")}
      <html lang={language} class={`${layout}-root`}>
        <head>
          <Head
            sheets={[...layout === "play" ? [] : [FILES.pages], ...props.sheets ?? []]}
            title={title ? [subject, title, t.site.name].filter(Boolean).join(" · ") : t.site.title}
            description={description ?? t.site.description}
            shared={props.shared}
          />
          <SearchTags here={here} />
          <ZoneScript dated={props.dated} />
          {head}
        </head>
        <body class={[`${layout}-page`, props.class].filter(Boolean).join(" ")}>
          {props.bar ?? (
            <header class="bar">
              <ToolLink href={back} icon="back" label={backLabel(t, back)} />
              <h1>{title}</h1>
              <nav aria-label={t.nav.label}>
                {tools} {props.languageSwitch ?? <LanguageSwitch here={here} />}
              </nav>
            </header>
          )}
          <main>
            <div
              id="alert"
              role="alert"
              data-waiting={t.trouble.waiting}
              data-pausing={t.trouble.pausing}
              data-lost={t.trouble.lost}
              data-expired={t.trouble.expired}
              data-full={t.trouble.full}
            >
            </div>
            {children}
          </main>
        </body>
      </html>
    </>
  );
}

function backLabel({ nav, rooms }: Catalogue, back: string): string {
  if (back === "/") return nav.menu;
  if (back.startsWith("/room/")) return rooms.result.back;
  return back.startsWith("/g/") ? nav.backToGame : nav.back;
}

export function ToolLink({ href, icon, label }: { href: string; icon: string; label: string }): JSX.Element {
  return (
    <a class="tool" href={href} title={label}>
      <Icon name={icon} /> <span class="unseen">{label}</span>
      <br />
    </a>
  );
}

/** Without the script, the browser itself loads the page again after this long. */
export function ReloadWithoutScript({ afterMs, url }: { afterMs: number; url: string }): JSX.Element {
  return (
    <noscript>
      <meta http-equiv="refresh" content={`${Math.ceil(afterMs / 1000)};url=${url}`} />
    </noscript>
  );
}
