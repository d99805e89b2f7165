import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import css from "../../static/css/owner.css" with { type: "text" };
import { type Asset, styleSheet } from "../assets.ts";
import type { Catalogue } from "../messages/en.ts";
import { Page } from "../parts/page.tsx";
import { useUi } from "../ui.ts";

const OWNER_SHEET = styleSheet("owner.css", css);

/** The owner's pages, each with the words on its tab. */
const TABS = {
  "/admin": (t: Catalogue) => t.owner.figures.title,
  "/admin/queue": (t: Catalogue) => t.moderation.queue.title,
  "/admin/log": (t: Catalogue) => t.moderation.log.title,
};

interface OwnerPageProps {
  tab: keyof typeof TABS;
  /** The page's own address, if it is not its tab's. */
  here?: string;
  sheets?: readonly Asset[];
  children?: Child;
}

/** The frame of every page that the owner sees after signing in. */
export function OwnerPage({ tab, here = tab, sheets = [], children }: OwnerPageProps): JSX.Element {
  const { t } = useUi();
  const signOut = (
    <form class="bare" method="post" action="/admin/sign-out">
      <button type="submit" class="tool language">{t.owner.signOut}</button>
    </form>
  );
  return (
    <Page
      title={t.owner.title}
      subject={TABS[tab](t)}
      here={here}
      sheets={[OWNER_SHEET, ...sheets]}
      tools={signOut}
    >
      <nav class="tabs" aria-label={t.owner.title}>
        {Object.entries(TABS).map(([href, label]) => (
          <>
            <a href={href} aria-current={href === tab ? "page" : undefined}>{label(t)}</a>
            {" "}
          </>
        ))}
      </nav>
      {children}
    </Page>
  );
}
