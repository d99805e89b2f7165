import { useRequestContext } from "hono/jsx-renderer";
import type { JSX } from "hono/jsx/jsx-runtime";
import { FILES } from "../files.ts";
import type { Catalogue } from "../messages/en.ts";
import { publicPageAt } from "../public_pages.ts";
import { CATALOGUES, type Language, LANGUAGES, type Ui, useUi } from "../ui.ts";
import { withQuery } from "../urls.ts";

/**
 * A chat app fetches a link with no cookie and no useful language, and shows what the page's `og:` tags say. So a
 * shared link names its sender's language in `?via=`. That sets only those tags: the page follows its visitor.
 */

/** A page that people send to each other. */
export interface Shared {
  readonly path: string;
  /** The language of whoever made it, if that is stored. It serves for a link that has no `via`. */
  readonly language?: string;
  words(t: Catalogue): { title: string; description: string };
}

/** The address for this visitor to send. */
export function sharedAddress({ origin, language }: Ui, shared: Pick<Shared, "path" | "language">): string {
  const { path, language: usual = LANGUAGES[0] } = shared;
  return origin + (language === usual ? path : withQuery(path, `via=${language}`));
}

/** The tags of a link's preview. Without `shared`, they repeat the page's own title and description. */
export function LinkPreview(
  { shared, ...own }: { shared?: Shared; title: string; description: string },
): JSX.Element {
  const ui = useUi(), via = useRequestContext().req.query("via");
  const language = shared && (languageOf(via) ?? languageOf(shared.language)) || ui.language;
  const t = CATALOGUES[language], words = shared?.words(t);
  const picture = t.site.sealLanguage === "zh-TW" ? FILES.traditionalPreview : FILES.preview;
  return (
    <>
      <meta property="og:type" content="website" />
      <meta property="og:locale" content={t.language.previewLocale} />
      <meta property="og:site_name" content={t.site.name} />
      <meta property="og:title" content={words ? `${words.title} · ${t.site.name}` : own.title} />
      <meta property="og:description" content={(words ?? own).description} />
      <meta property="og:image" content={ui.origin + picture.url} />
      <meta name="twitter:card" content="summary_large_image" />
      {/* `SearchTags` gives a public page's usual address. */}
      {shared && (via || !publicPageAt(shared.path)) && (
        <meta property="og:url" content={sharedAddress({ ...ui, language }, shared)} />
      )}
    </>
  );
}

/** A pasted link may have picked up punctuation after the tag. */
function languageOf(text = ""): Language | undefined {
  return LANGUAGES.find((tag) => text.startsWith(tag));
}
