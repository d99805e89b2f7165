import { findResult } from "../leaderboards/hiding.ts";
import {
  approve,
  ban,
  banSource,
  NotApplicable,
  removeResult,
  resetName,
  unban,
  unbanSource,
  undo,
} from "../moderation/decisions.ts";
import { decisionId, type LogLine, readDecisionId, readLog, readLogLine } from "../moderation/log.ts";
import { type Case, readQueue } from "../moderation/queue.ts";
import type { DecisionKey } from "../moderation/records.ts";
import { readTarget, type Target } from "../moderation/target.ts";
import type { Site } from "../play/context.ts";

/** The admin command's side of moderation. Each function gives the text to print, and throws if it cannot be done. */

const MISSING: Readonly<Record<NotApplicable["missing"], string>> = {
  player: "No player has this id or this replay.",
  entry: "No leaderboard has an entry with this replay.",
  held: "No held result has this replay.",
  source: "No source is known. Only a ranked result, a press of Play now and an accepted challenge note one.",
  decision: "The log has no such line.",
};
const UNCHANGED = "Nothing was changed: it was that way already.";

export function banCommand(site: Site, typed: string, withSource: boolean): Promise<string> {
  return describeDecisions(
    site,
    async () => [withSource ? await banSource(site, targetIn(typed)) : await ban(site, targetIn(typed))],
  );
}

/** With the source, the replay's own player is unbanned too, even if they were banned by themselves. */
export function unbanCommand(site: Site, typed: string, withSource: boolean): Promise<string> {
  return describeDecisions(site, async () => [
    ...withSource ? await unbanSource(site, targetIn(typed)) : [],
    await unban(site, targetIn(typed)),
  ]);
}

export function approveCommand(site: Site, typed: string): Promise<string> {
  return describeDecisions(site, async () => [await approve(site, replayIn(typed))]);
}

export async function removeCommand(site: Site, typed: string): Promise<string> {
  const result = await findResult(site, replayIn(typed));
  if (!result || result.hidden) throw new Error(MISSING.entry);
  await removeResult(site, replayIn(typed));
  return result.held
    ? "Removed the held result from the queue."
    : `Removed the entry from ${result.leaderboard}.`;
}

export function resetNameCommand(site: Site, typed: string): Promise<string> {
  return describeDecisions(site, async () => [await resetName(site, targetIn(typed))]);
}

export function undoCommand(site: Site, typed: string): Promise<string> {
  return describeDecisions(site, async () => {
    const key = readDecisionId(typed);
    if (!key) throw new NotApplicable("decision");
    await undo(site, key);
    return [key];
  });
}

export async function logCommand(site: Site): Promise<string> {
  return (await readLog(site)).map(describeLine).join("\n") || "The log is empty.";
}

export async function queueCommand(site: Site): Promise<string> {
  const { cases, held, moreCases, moreHeld } = await readQueue(site);
  return [
    `Reported players: ${cases.length}${moreCases ? ", and more" : ""}`,
    ...cases.flatMap(describeCase),
    `Held results: ${held.length}${moreHeld ? ", and more" : ""}`,
    ...held.map(({ replay, name, score, leaderboard }) =>
      `  ${replay}  ${quoted(name)}  ${score} on ${leaderboard ?? "no leaderboard"}`
    ),
  ].join("\n");
}

/** Gives the log's lines for what `decide` did. */
async function describeDecisions(site: Site, decide: () => Promise<(DecisionKey | null)[]>): Promise<string> {
  try {
    const lines = await Promise.all((await decide()).map((key) => key && readLogLine(site, key)));
    return lines.flatMap((line) => line ? [describeLine(line)] : []).join("\n") || UNCHANGED;
  } catch (error) {
    throw error instanceof NotApplicable ? new Error(MISSING[error.missing]) : error;
  }
}

function describeLine({ key, at, name, decision, undone, pending }: LogLine): string {
  const when = new Date(at).toISOString().slice(0, 16).replace("T", " ");
  const state = [undone && "undone", pending && "not finished"].filter(Boolean).join(", ");
  return `${when}  ${decisionId(key)}  ${describeDecision(decision, quoted(name))}${state && ` (${state})`}`;
}

function describeDecision(decision: LogLine["decision"], name: string): string {
  switch (decision.kind) {
    case "ban":
      return `Banned ${name}.`;
    case "unban":
      return `Unbanned ${name}.`;
    case "banSource":
      return `Banned a source. Players: ${decision.players}.`;
    case "resetName":
      return `Reset the name ${quoted(decision.name)}.`;
    case "remove":
      return `Removed the entry ${decision.replay} of ${name}.`;
    case "approve":
      return `Approved the result ${decision.replay} of ${name}.`;
  }
}

function describeCase({ player, name, nameComplaints, rowComplaints, results }: Case): string[] {
  return [
    `  ${player}  ${quoted(name)}  reports of the name: ${nameComplaints}`,
    ...rowComplaints > 0 ? [`    on a ladder or in a challenge  reports: ${rowComplaints}`] : [],
    ...results.map(({ replay, complaints, entry }) =>
      `    ${replay}  ${
        entry ? `${entry.score} on ${entry.leaderboard}` : "on no leaderboard"
      }  reports: ${complaints}`
    ),
  ];
}

/** JSON's quoting keeps a stored name from sending control characters to the terminal. */
function quoted(name: string): string {
  return name ? JSON.stringify(name) : "an anonymous player";
}

function targetIn(typed: string): Target {
  const target = readTarget(typed);
  if (!target) throw new NotApplicable("player");
  return target;
}

function replayIn(typed: string): string {
  const target = readTarget(typed);
  if (!target || !("replay" in target)) throw new Error("That is not a replay's id or link.");
  return target.replay;
}
