import type { Delivery, Rival } from "../../base/combat.ts";
import { readSwitch } from "../../base/fields.ts";
import { type Action, type Effect, type Rules, still } from "../../base/puzzle.ts";
import { receive, useItem, withBattle, withPairCredited } from "../battle/items.ts";
import { type BattleView, newBattle, PAIRS_PER_ITEM } from "../battle/state.ts";
import { type LinkMode, linkRules } from "../rules.ts";
import type { LinkState } from "../state.ts";
import { countTiles } from "../stones.ts";
import type { LinkView } from "../view.ts";
import type { BasicParams } from "./basic.ts";
import { dealtVariant, openDealt } from "./dealt.ts";
import { race } from "./race.ts";

type BattleParams = BasicParams & { teams: boolean };

/** Clicks do not clear an incident for this long, so that a quick player gets to see it. */
const INCIDENT_SHOWN_MS = 2500;

/** One racer's board in a battle: a race with items, and without hints. */
export const battle: LinkMode<BattleParams> = {
  name: "battle",
  fields: ["rows", "cols", "kinds", "shift", "seconds", "teams"],
  raceOf: "basic",
  kind: "battle",
  mostSeats: 8,
  solo: { mode: "basic", stateOf: ({ battle: _, ...state }) => state },
  rankings: [],
  parse: (fields) => ({ ...race.parse(fields), teams: readSwitch(fields, "teams") }),
  variant: (params) => `link-battle-${dealtVariant(params)}-${params.seconds}`,
  rules: battleRules,
};

function battleRules(params: BattleParams): Rules<LinkState, LinkView> {
  const plain = linkRules({
    mode: "battle",
    controls: ["use", "resign"],
    costs: { hint: 0, shuffle: 0 },
    shufflesAtDeadEnd: true,
    open: (random) => ({
      ...openDealt(params, params.seconds, random),
      battle: newBattle(random.below(2 ** 31)),
    }),
  });

  function act(before: LinkState, action: Action, now: number): Effect<LinkState> {
    const rivals = action.briefing as readonly Rival[] | undefined ?? [];
    if (action.type === "use") return useItem(before, action, rivals, now);
    if (action.type === "cell" && isFrozen(before, now)) return still(before);
    const effect = plain.act(before, action, now);
    if (effect.state === before) return effect;

    const state = withoutOldIncident(effect.state, now);
    if (state.pairs === before.pairs) return { ...effect, state };
    const isBehind = rivals.some(({ pairsLeft }) => pairsLeft < countTiles(before.board) / 2);
    return { ...effect, state: withPairCredited(state, isBehind, now) };
  }

  return {
    ...plain,
    act,
    receive: (state, delivery, now) => receive(state, delivery as Delivery, params.kinds, now),
    // Blocks take progress back, so that more progress always means fewer pairs left.
    standing: (state) => ({
      ...plain.standing(state),
      progress: (state.board.cells.length - countTiles(state.board)) / 2,
    }),
    view: (state, now) => ({
      ...plain.view(state, now),
      battle: battleView(state, now),
      ...isFrozen(state, now) && { changesAt: state.battle!.frozenUntil },
    }),
  };
}

function isFrozen({ status, battle }: LinkState, now: number): boolean {
  return status === "playing" && now < battle!.frozenUntil;
}

/** An incident's cells go sooner if tiles have slid or been shuffled, since other tiles then stand there. */
function withoutOldIncident(state: LinkState, now: number): LinkState {
  const { incident } = state.battle!;
  if (!incident) return state;
  if (now - incident.at >= INCIDENT_SHOWN_MS) return withBattle(state, { incident: null });
  const tilesMoved = state.move?.origins || state.event === "reshuffled";
  return tilesMoved ? withBattle(state, { incident: { ...incident, cells: [] } }) : state;
}

function battleView(state: LinkState, now: number): BattleView {
  const { items, incident, credit, shielded, frozenUntil, immuneUntil, sent, hits } = state.battle!;
  return {
    items,
    incident,
    combat: { shielded, frozenUntil, immuneUntil, sent, hits },
    frozen: isFrozen(state, now),
    pairsToItem: PAIRS_PER_ITEM - credit % PAIRS_PER_ITEM,
  };
}
