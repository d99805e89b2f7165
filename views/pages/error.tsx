import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { useUi } from "../ui.ts";

interface ErrorProps {
  title: string;
  message: Child;
  /** The game on which the failed request was made. */
  back?: string;
}

export function ErrorPage({ title, message, back }: ErrorProps): JSX.Element {
  const { nav } = useUi().t;
  return (
    <Page title={title} here={back ?? "/"} back={back}>
      <section class="panel">
        <span class="emblem">
          <Icon name="help" />
        </span>
        <p>{message}</p>
        <a class="button primary" href={back ?? "/"}>{back ? nav.backToGame : nav.menu}</a>
      </section>
    </Page>
  );
}

export function ErrorNotice({ message }: Pick<ErrorProps, "message">): JSX.Element {
  return <p>{message}</p>;
}
