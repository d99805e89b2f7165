import assert from "node:assert/strict";
import tunesText from "../../static/tunes.json" with { type: "text" };
import {
  browserTest,
  clickQuickly,
  holdReplies,
  openGame,
  setHidden,
  snapshot,
  type Stage,
  type Tab,
} from "../support/browser.ts";
import { eventually } from "../support/server.ts";

const TUNES: Record<string, { notes: number[][]; vibrate?: number[] }> = JSON.parse(tunesText);
const LINK = { game: "link", mode: "casual", board: "112233" };
const LINES = { game: "lines", board: "1111.../....1../......./......./......./......./......2" };

/** A tab that notes each note, vibration and wake lock. */
async function listeningTab({ open }: Stage, options = {}) {
  const tab = await open(options);
  await tab.addInitScript(`
    Object.assign(globalThis, { notes: [], vibrations: [], locks: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      notes.push(Math.round(69 + 12 * Math.log2(this.frequency.value / 440)));
      start.call(this, at);
    };
    navigator.vibrate = (pattern) => vibrations.push(pattern);
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });`);
  return tab;
}

async function openWithTunes(tab: Tab, form: Record<string, string>) {
  await openGame(tab, form);
  await tab.waitForLoadState("networkidle");
  await takeNotes(tab);
}

const takeNotes = (tab: Tab) => tab.evaluate<number[]>("notes.splice(0)");
const notesOf = (name: string, semitones = 0) => TUNES[name].notes.map(([, pitch]) => pitch + semitones);

async function notesAfter(tab: Tab, cells: number[]) {
  await clickQuickly(tab, cells);
  await snapshot(tab);
  return takeNotes(tab);
}

browserTest(
  "a newcomer's tap sounds before its answer, pairs rise in pitch, and the last has a finale",
  async (stage) => {
    const tab = await listeningTab(stage), tap = notesOf("link-tap");
    await openWithTunes(tab, LINK);
    assert.ok(await tab.isVisible("#sound-button[aria-pressed=true]"));
    const release = holdReplies(stage);
    await clickQuickly(tab, [0]);
    assert.deepEqual(await takeNotes(tab), tap);
    assert.deepEqual(await tab.evaluate("vibrations"), [TUNES["link-tap"].vibrate]);
    release();
    assert.deepEqual(await notesAfter(tab, [1]), [...tap, ...notesOf("match")]);
    assert.deepEqual(await notesAfter(tab, [0]), []);
    assert.deepEqual(await notesAfter(tab, [2, 3]), [...tap, ...tap, ...notesOf("match", 2)]);
    assert.deepEqual(await notesAfter(tab, [4, 5]), [...tap, ...tap, ...notesOf("finale")]);
  },
);

browserTest("Lines has sounds of its own", async (stage) => {
  const tab = await listeningTab(stage), tap = notesOf("lines-tap");
  await openWithTunes(tab, LINES);
  assert.deepEqual(await notesAfter(tab, [11, 4]), [...tap, ...tap, ...notesOf("burst")]);
  assert.deepEqual(await notesAfter(tab, [48, 47]), [...tap, ...tap, ...notesOf("roll")]);
});

browserTest(
  "mute stops sound and vibration, and reduced motion stops vibration and the finale",
  async (stage) => {
    const muted = await listeningTab(stage);
    await openWithTunes(muted, LINK);
    await muted.click("#sound-button");
    await muted.waitForSelector("#sound-button[aria-pressed=false]");
    assert.deepEqual([await notesAfter(muted, [0, 1]), await muted.evaluate("vibrations")], [[], []]);

    const still = await listeningTab(stage, { reducedMotion: "reduce" });
    await openWithTunes(still, LINK);
    assert.notDeepEqual(await notesAfter(still, [0, 1, 2, 3, 4, 5]), []);
    assert.deepEqual(await still.evaluate("vibrations"), []);
    assert.equal(
      await still.evaluate(`document.querySelector(".finale").getAnimations({ subtree: true }).length`),
      0,
    );
  },
);

browserTest("the screen stays awake only while a game is played and seen", async (stage) => {
  const tab = await listeningTab(stage);
  const locksAre = (count: number) =>
    eventually(`${count} locks`, async () => await tab.evaluate("locks") === count);
  await openGame(tab, LINK, false);
  await locksAre(0);
  await tab.click("[value=start]");
  await locksAre(1);
  await setHidden(tab, true);
  await locksAre(0);
  await setHidden(tab, false);
  await notesAfter(tab, [0, 1]);
  await locksAre(1);
  await notesAfter(tab, [2, 3, 4, 5]);
  await locksAre(0);
});

/** Renders tunes that start together. Loudness is the RMS level of the loudest 50 ms, in dB. */
function render(tab: Tab, tunes: unknown[], semitones = 0) {
  return tab.evaluate<{ peak: number; loudness: number }>(`(async () => {
    const { play } = await import(document.querySelector("[data-tunes]").src);
    const tunes = ${JSON.stringify(tunes)}, rate = 22050, window = Math.round(rate / 20);
    const seconds = Math.max(...tunes.flatMap(({ notes, beat, ring }) => notes.map(([step]) => step * beat + ring)));
    const context = new OfflineAudioContext(1, Math.ceil(seconds * rate) + window, rate);
    for (const tune of tunes) play(tune, context.destination, ${semitones});
    const samples = (await context.startRendering()).getChannelData(0);
    let peak = 0, energy = 0, most = 0;
    samples.forEach((sample, i) => {
      peak = Math.max(peak, Math.abs(sample));
      energy += sample ** 2 - (samples[i - window] ?? 0) ** 2;
      most = Math.max(most, energy);
    });
    return { peak, loudness: 10 * Math.log10(most / window) };
  })()`);
}

browserTest(
  "rendered offline, no sound clips, and each effect is within 6 dB of the middle one",
  async ({ open }) => {
    const tab = await open();
    await tab.goto("/help");
    const { music, ...effects } = TUNES;
    const levels = [];
    for (const [name, tune] of Object.entries(effects)) levels.push({ name, ...await render(tab, [tune]) });
    levels.push({ name: "the highest match", ...await render(tab, [effects.match], 19) });
    const middle = levels.map(({ loudness }) => loudness).sort((a, b) => a - b)[levels.length >> 1];
    for (const { name, peak, loudness } of levels) {
      assert.ok(peak > 0.05 && peak < 0.5, `${name} peaks at ${peak}`);
      assert.ok(Math.abs(loudness - middle) <= 6, `${name} is ${loudness - middle} dB from the middle`);
    }
    assert.ok((await render(tab, [music])).loudness < middle);

    // The most that sounds at once: the last pair wins a race, over the music.
    const { peak } = await render(tab, [
      music,
      effects["link-tap"],
      effects.finale,
      effects.win,
      effects.tick,
    ]);
    assert.ok(peak < 1, `together they peak at ${peak}`);
  },
);
