import { useRequestContext } from "hono/jsx-renderer";
import type { JSX } from "hono/jsx/jsx-runtime";
import { languageServing } from "../languages.ts";
import { alternatesOf, publicPageAt } from "../public_pages.ts";
import { useUi } from "../ui.ts";

/**
 * What a search engine should do with a page. It may list only a public page at its own address: not an error that
 * leads back to one, nor one whose `here` has more in it, such as the way back to a game.
 */
export function SearchTags({ here }: { here: string }): JSX.Element {
  const { origin, language } = useUi(), { req } = useRequestContext();
  const page = req.path === here ? publicPageAt(here) : undefined;
  if (!page) return <meta name="robots" content="noindex" />;
  const followsVisitor = here === page.defaultPath && !languageServing(req.query("lang"));
  const canonical = origin + (followsVisitor ? here : page.paths[language]);
  return (
    <>
      <link rel="canonical" href={canonical} />
      {/* A shared link has an `og:url` of its own, which keeps its sender's language. */}
      {!req.query("via") && <meta property="og:url" content={canonical} />}
      {alternatesOf(page).map(([tag, path]) => <link rel="alternate" hreflang={tag} href={origin + path} />)}
    </>
  );
}
