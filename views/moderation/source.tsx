import type { JSX } from "hono/jsx/jsx-runtime";
import type { SourceReach } from "../../core/moderation/decisions.ts";
import type { Target } from "../../core/moderation/target.ts";
import { OwnerPage } from "../owner/page.tsx";
import { useUi } from "../ui.ts";
import { Decide, MODERATION_SHEET, PlayerName, sourceUrl } from "./parts.tsx";

/** Says whom a ban of a source would hit, before the owner decides. */
export function SourcePage({ target, reach }: { target: Target; reach: SourceReach }): JSX.Element {
  const { source, buttons } = useUi().t.moderation, { players, names, alreadyBanned } = reach;
  return (
    <OwnerPage tab="/admin/queue" here={sourceUrl(target)} sheets={[MODERATION_SHEET]}>
      <section class="card" id="source" data-players={players}>
        <h2>{source.hits(players)}</h2>
        <p>{source.about} {alreadyBanned > 0 && source.already(alreadyBanned)}</p>
        {players > names.length && <p class="muted">{source.among}</p>}
        {players > 0 && (
          <ul class="names">
            {names.map((name) => (
              <li>
                <PlayerName name={name} />
              </li>
            ))}
          </ul>
        )}
        <div class="choices">
          {players > 0 && <Decide action="banSource" fields={target} label={source.confirm(players)} />}
          <a class="button" href="/admin/queue">{buttons.cancel}</a>
        </div>
      </section>
    </OwnerPage>
  );
}
