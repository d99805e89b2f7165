// Plays the tunes that the server's replies name. Only loaded when sound is on.
import { find, findAll, on } from "./dom.js";

const script = find("[data-tunes]");
let tunes;
// The sound button has the current settings. Pages without one have them on the script's element.
const isOn = (name) => (find("#sound") ?? script).dataset[name] === "on";
const audio = new AudioContext();

function play({ wave, volume, beat, ring, notes }, semitones = 0, output = audio.destination) {
  for (const [step, pitch] of notes) {
    const start = audio.currentTime + step * beat;
    const tone = new OscillatorNode(audio, {
      type: wave,
      frequency: 440 * 2 ** ((pitch + semitones - 69) / 12),
    });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setTargetAtTime(volume, start, 0.004).setTargetAtTime(0, start + 0.02, ring / 6);
    tone.connect(level).connect(output);
    tone.start(start);
    tone.stop(start + ring);
  }
}

for (const type of ["pointerup", "keydown", "visibilitychange"]) {
  on(type, () => document.hidden ? audio.suspend() : audio.resume());
}

// An element with `data-sound` plays its tune once, when it first appears.
const cues = () => findAll("[data-sound]");
let heard = cues().map(({ id }) => id);
on("htmx:after:swap", () => {
  for (const { id, dataset } of cues()) {
    if (tunes && isOn("effects") && !heard.includes(id)) {
      play(tunes[dataset.sound], Number(dataset.pitch ?? 0));
    }
  }
  heard = cues().map(({ id }) => id);
});

// Each run of the music has an output of its own, so that the notes it has scheduled can be cut off.
let music;
function loop(output) {
  if (output !== music) return;
  play(tunes.music, 0, output);
  const rest = new ConstantSourceNode(audio);
  rest.onended = () => loop(output);
  rest.start();
  rest.stop(audio.currentTime + tunes.music.steps * tunes.music.beat);
}

function followMusicSetting() {
  if (isOn("music") === Boolean(music)) return;
  music?.disconnect();
  music = isOn("music") && new GainNode(audio);
  if (!music) return;
  music.connect(audio.destination);
  loop(music);
}

fetch(script.dataset.tunes).then(async (response) => {
  tunes = await response.json();
  followMusicSetting();
  on("htmx:after:swap", followMusicSetting);
});
