import type { JSX } from "hono/jsx/jsx-runtime";
import type { Progress } from "../../core/match/records.ts";
import type { Attack } from "../../core/rooms/attacks.ts";
import type { Occupant } from "../../core/rooms/occupants.ts";
import { isOwn, type RoomScene } from "../../core/rooms/scene.ts";
import type { SeatScene } from "../../core/rooms/shared_scene.ts";
import { otherTeam } from "../../core/rooms/teams.ts";
import type { Catalogue } from "../messages/en.ts";
import { RoomForm } from "../rooms/form.tsx";
import { nameOf } from "../rooms/words.ts";
import { useUi } from "../ui.ts";
import { BATTLE_SHEET, ItemPicture } from "./parts.tsx";

/** What a battle adds to a room's page. */

/** The link to the battle's styles. It is in the room's body, because a host can choose a battle after the page was loaded. */
export function BattleSheet(): JSX.Element {
  return <link id="battle-sheet" rel="stylesheet" href={BATTLE_SHEET.url} />;
}

/** Who did what. */
export function AttackToast({ attack, scene }: { attack: Attack; scene: RoomScene }): JSX.Element {
  return (
    <span class="toast attack">
      <ItemPicture item={attack.stopped ? "shield" : attack.item} /> {wordsOf(useUi().t, attack, scene)}
    </span>
  );
}

function wordsOf(t: Catalogue, { item, stopped, noRoom, who, target }: Attack, scene: RoomScene): string {
  const { battle } = t, itemName = battle.items[item].name;
  if (isOwn(scene, target)) {
    if (noRoom) return battle.noRoom.hitYou(nameOf(t, who));
    return stopped ? battle.youStopped(nameOf(t, who), itemName) : battle.hitYou[item](nameOf(t, who));
  }
  const sender = isOwn(scene, who) ? null : nameOf(t, who);
  if (noRoom) return battle.noRoom.hit(sender, nameOf(t, target));
  return stopped
    ? battle.theyStopped(sender, nameOf(t, target), itemName)
    : battle.hit[item](sender, nameOf(t, target));
}

/** What a racer's seat shows of them in a battle, and its class. */
export function conditionOf(
  { combat, finishedAt }: Progress,
  now: number,
): "frozen" | "immune" | "shielded" | null {
  if (!combat || finishedAt !== null) return null;
  if (now < combat.frozenUntil) return "frozen";
  if (now < combat.immuneUntil) return "immune";
  return combat.shielded ? "shielded" : null;
}

interface BattleSeatProps {
  seat: Occupant;
  progress: Progress;
  now: number;
  /** The visitor's seat. It is given only where it matters: for that seat itself, and for team-mates. */
  own?: SeatScene;
}

/** A seat's radio button belongs to the game's form, so aiming needs no script. Choosing one's own seat clears the target. */
export function BattleSeat({ seat, progress, now, own }: BattleSeatProps): JSX.Element {
  const { t } = useUi(), condition = conditionOf(progress, now), isOwnSeat = seat.seat === own?.seat;
  const isTeamMate = !isOwnSeat && seat.team !== undefined && seat.team === own?.team;
  return (
    <>
      {seat.team && <span class="unseen">{t.battle.teams.names[seat.team]}</span>}
      {progress.finishedAt === null && !isTeamMate && (
        <>
          <input
            id={`aim-${seat.seat}`}
            class="aim"
            type="radio"
            form="play"
            name="target"
            value={isOwnSeat ? "" : seat.seat}
            aria-label={isOwnSeat ? t.battle.aimAtLeader : t.battle.aimAt(nameOf(t, seat))}
          />
          <span class="sight"></span>
        </>
      )}
      {condition && (
        <span class="condition">
          {condition !== "immune" && <ItemPicture item={condition === "frozen" ? "freeze" : "shield"} />}
          <span class="unseen">{t.battle.seat[condition]}</span>
        </span>
      )}
    </>
  );
}

/** It names the team to join, so that a post that is sent twice does not change sides twice. */
export function TeamChoice({ scene: { code, own } }: { scene: RoomScene }): JSX.Element | null {
  if (!own?.team) return null;
  const { teams } = useUi().t.battle, team = otherTeam(own.team);
  return (
    <RoomForm code={code} action="team" fields={{ team: `${team}` }}>
      <button id="change-team" type="submit" class="button">{teams.change(teams.names[team])}</button>
    </RoomForm>
  );
}
