import type { JSX } from "hono/jsx/jsx-runtime";
import { decisionId, type LogLine } from "../../core/moderation/log.ts";
import { OwnerPage } from "../owner/page.tsx";
import { dateAndTime } from "../players/dates.ts";
import { useUi } from "../ui.ts";
import { Decide, MODERATION_SHEET, PlayerName, WatchLink } from "./parts.tsx";

const LINES_PER_PAGE = 50;

/** `page` counts from 1. */
export function LogPage({ lines, page }: { lines: readonly LogLine[]; page: number }): JSX.Element {
  const { log } = useUi().t.moderation, end = page * LINES_PER_PAGE;
  return (
    <OwnerPage tab="/admin/log" here={`/admin/log?page=${page}`} sheets={[MODERATION_SHEET]}>
      <section class="card">
        {lines.length === 0 && <p class="vacant">{log.empty}</p>}
        {lines.slice(end - LINES_PER_PAGE, end).map((line) => <LoggedDecision line={line} />)}
        {lines.length > end && (
          <a class="button" rel="next" href={`/admin/log?page=${page + 1}`}>{log.older}</a>
        )}
      </section>
    </OwnerPage>
  );
}

export function LoggedDecision({ line }: { line: LogLine }): JSX.Element {
  const ui = useUi(), { log } = ui.t.moderation, { key, at, name, decision, undone, pending } = line;
  return (
    <div class="item" data-decision={decision.kind} data-undone={undone ? "" : undefined}>
      <p>
        {decision.kind === "banSource" ? log.banSource(decision.players) : (
          <>
            {log[decision.kind]}{" "}
            <b>
              <PlayerName name={decision.kind === "resetName" ? decision.name : name} />
            </b>
          </>
        )} {undone && <mark>{log.undone}</mark>} {pending && <mark>{log.pending}</mark>}
        <small>
          {dateAndTime(ui, at)} {decision.kind !== "banSource" && <span translate="no">· {key[0]}</span>}
        </small>
      </p>
      <div class="choices">
        {"replay" in decision && <WatchLink replay={decision.replay} />}
        {!undone && <Decide action="undo" fields={{ decision: decisionId(key) }} />}
      </div>
    </div>
  );
}
