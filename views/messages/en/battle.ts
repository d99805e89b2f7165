import type { Words } from "../helpers.ts";

export const battle = {
  name: "Battle",
  race: "Race",
  filling: "Computers take any seats that are left. Every sixth pair earns an item.",
  note: "Link · Freeze and block your rivals",
  nextItem: "Item in",
  items: {
    block: { name: "Block", does: "Drops three pairs on a rival's board" },
    freeze: { name: "Freeze", does: "Stops a rival for 3 seconds" },
    scramble: { name: "Scramble", does: "Shuffles a rival's board" },
    shield: { name: "Shield", does: "Stops the next attack on you" },
    bomb: { name: "Bomb", does: "Removes one of your pairs" },
  },
  earned: (name: string, does: string) => `You got a ${name}! ${does}.`,
  held: (name: string, does: string) => `Tap ${name} to use it. ${does}.`,
  lost: (name: string) => `You already hold three items, so the ${name} is lost.`,
  returned: (name: string) => `That rival could not be hit. You have your ${name} back.`,
  stopped: (name: string) => `Your shield stopped a ${name}.`,
  used: {
    block: "Block sent.",
    freeze: "Freeze sent.",
    scramble: "Scramble sent.",
    shield: "Your shield is up. It stops the next attack.",
    bomb: "Boom! One pair is gone.",
  },
  suffered: {
    block: "A rival dropped new pairs on your board.",
    freeze: "Frozen! Your tiles work again in a moment.",
    scramble: "A rival shuffled your board.",
  },
  noTarget: "There is nobody to hit just now. You keep the item.",
  badAim: "That rival cannot be hit just now. You keep the item.",
  /** A block that met a full board. `who` is null for the reader. */
  noRoom: {
    suffered: "A rival's Block found no room on your board.",
    hitYou: (who: string) => `${who}'s Block found no room on your board`,
    hit: (who: string | null, target: string) =>
      `${who === null ? "Your" : `${who}'s`} Block found no room on ${target}'s board`,
  },
  shieldIsUp: "Your shield is already up. You keep this one.",
  /** In a replay, after the item's name. */
  outcomes: {
    earned: "earned",
    lost: "lost to a full hand",
    used: "used",
    refused: "kept",
    suffered: "from a rival",
    stopped: "stopped by the shield",
    returned: "came back",
  },
  hitYou: {
    block: (who: string) => `${who} dropped new pairs on your board`,
    freeze: (who: string) => `${who} froze you for 3 seconds`,
    scramble: (who: string) => `${who} shuffled your board`,
  },
  /** `who` is null for the reader. */
  hit: {
    block: (who: string | null, target: string) => `${who ?? "You"} dropped new pairs on ${target}`,
    freeze: (who: string | null, target: string) => `${who ?? "You"} froze ${target} for 3 seconds`,
    scramble: (who: string | null, target: string) => `${who ?? "You"} shuffled ${target}'s board`,
  },
  youStopped: (who: string, item: string) => `Your shield stopped ${who}'s ${item}`,
  theyStopped: (who: string | null, target: string, item: string) =>
    `${target}'s shield stopped ${who === null ? "your" : `${who}'s`} ${item}`,
  aimAt: (name: string) => `Aim at ${name}`,
  aimAtLeader: "Aim at the leader",
  seat: { frozen: "Frozen", shielded: "Shielded", immune: "Cannot be hit" },
  teams: {
    label: "Team battle",
    names: { 1: "Red team", 2: "Blue team" },
    change: (team: string) => `Join the ${team}`,
    uneven: "The two teams must be the same size. Change sides, or add a computer.",
    won: (team: string) => `The ${team} wins!`,
  },
  help: [
    "A battle is a Link race with items, and without hints. Every sixth pair that you remove earns an item, and a pair counts double while a rival is ahead of you. You can hold three.",
    "Tap an item, or press its number, to use it. An attack goes to the leading rival who can be hit. To aim at someone else, tap their seat first; tap your own to aim at the leader again.",
    "Nobody can be hit for 3 seconds after an attack has worn off. An attack that cannot land stays with you, or comes back. Every board can still be won after any item.",
    "Whoever clears their board first wins, and the others are placed by the pairs that they have left. In a room, two teams of the same size can battle: team-mates cannot hit each other, and the winner's team wins. Battles are not rated.",
    "Start one under “More” on the menu, or choose Battle as a room’s game.",
  ],
} satisfies Words;
