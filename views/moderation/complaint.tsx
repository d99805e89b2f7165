import type { JSX } from "hono/jsx/jsx-runtime";
import type { Target } from "../../core/moderation/target.ts";
import { HiddenFields } from "../parts/forms.tsx";
import { Icon } from "../parts/icon.tsx";
import { Page } from "../parts/page.tsx";
import { useUi } from "../ui.ts";

interface ComplaintProps {
  target: Target;
  /** Whether there is a name to report. */
  named: boolean;
  /** The page to come back to without JavaScript. */
  back: string;
}

/** A small flag that opens the choice of what to report. It takes two presses, so a stray tap reports nobody. */
export function ComplaintControl({ target, named, back }: ComplaintProps): JSX.Element {
  const words = useUi().t.moderation.report;
  return (
    <details class="report" name="report">
      <summary class="tool" title={words.open}>
        <Icon name="resign" /> <span class="unseen">{words.open}</span>
      </summary>
      <form
        method="post"
        action="/reports"
        hx-post="/reports"
        hx-target="this"
        hx-swap="innerHTML"
        aria-live="polite"
      >
        <HiddenFields fields={{ ...target, back }} />
        {named && <button type="submit" class="button" name="about" value="name">{words.name}</button>}
        <button type="submit" class="button" name="about" value="result">{words.result}</button>
      </form>
    </details>
  );
}

/** Takes the place of the form's buttons. */
export function ComplaintThanks(): JSX.Element {
  return <p tabindex={-1} autofocus>{useUi().t.moderation.report.thanks}</p>;
}

export function ComplaintSentPage({ back }: { back: string }): JSX.Element {
  const { moderation: { report }, nav } = useUi().t;
  return (
    <Page title={report.title} here={`/reports/sent?${new URLSearchParams({ back })}`} back={back}>
      <section class="panel">
        <span class="emblem">
          <Icon name="check" />
        </span>
        <p>{report.thanks}</p>
        <a class="button primary" href={back}>{back === "/" ? nav.menu : nav.back}</a>
      </section>
    </Page>
  );
}
