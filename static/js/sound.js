// Plays the tunes of static/tunes.json: a tap's at once, and those that the server's replies name.
// Only loaded when sound is on.
import { find, findAll, on } from "./dom.js";

const script = find("[data-tunes]");
// The sound button has the current settings. Pages without one have them on the script's element.
const isOn = (name) => (find("#sound") ?? script).dataset[name] === "on";
const audio = new AudioContext();
let tunes, wasTouched;

export function play({ wave, volume, beat, ring, notes }, output, semitones = 0) {
  const { context } = output;
  for (const [step, pitch] of notes) {
    const start = context.currentTime + step * beat;
    const frequency = 440 * 2 ** ((pitch + semitones - 69) / 12);
    const tone = new OscillatorNode(context, { type: wave, frequency });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setTargetAtTime(volume, start, 0.004).setTargetAtTime(0, start + 0.02, ring / 6);
    tone.connect(level).connect(output);
    tone.start(start);
    tone.stop(start + ring);
  }
}

function playEffect(name, semitones) {
  const tune = tunes?.[name];
  // Effects scheduled while the audio is suspended would all sound together when it resumes.
  if (!tune || !isOn("effects") || document.hidden || !wasTouched && audio.state !== "running") return;
  play(tune, audio.destination, semitones);
  if (tune.vibrate && wasTouched && !matchMedia(find("#still").media).matches) {
    navigator.vibrate?.(tune.vibrate);
  }
}

// Browsers allow sound only after a touch or a key. These listeners run before the tap is posted.
for (const type of ["pointerup", "touchend", "keydown"]) {
  addEventListener(type, () => {
    wasTouched = true;
    if (audio.state !== "running") audio.resume();
  }, true);
}
on("visibilitychange", () => document.hidden ? audio.suspend() : audio.resume());

on("htmx:config:request", ({ detail: { ctx: { request: { submitter } } } }) => {
  if (submitter?.matches("[name=cell]:not([aria-disabled])")) {
    playEffect(submitter.closest("table").dataset.tap);
  }
});

// An element with `data-sound` plays its tune once, when it first appears.
const cues = () => findAll("[data-sound]");
let heard = cues().map(({ id }) => id);
on("htmx:after:swap", () => {
  for (const { id, dataset } of cues()) {
    if (!heard.includes(id)) playEffect(dataset.sound, Number(dataset.pitch ?? 0));
  }
  heard = cues().map(({ id }) => id);
  followMusicSetting();
});

// Each run of the music has an output of its own, so that the notes it has scheduled can be cut off.
let music;
function loop(output) {
  if (output !== music) return;
  play(tunes.music, output);
  const rest = new ConstantSourceNode(audio);
  rest.onended = () => loop(output);
  rest.start();
  rest.stop(audio.currentTime + tunes.music.steps * tunes.music.beat);
}

function followMusicSetting() {
  if (!tunes || isOn("music") === Boolean(music)) return;
  if (music) music.disconnect();
  music = isOn("music") && new GainNode(audio);
  if (!music) return;
  music.connect(audio.destination);
  loop(music);
}

fetch(script.dataset.tunes).then((response) => response.json()).then((table) => {
  tunes = table;
  followMusicSetting();
}, () => {});
