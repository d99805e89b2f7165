// Plays the tunes that the server's replies name. Only loaded when sound is on.
const { tunes: url, effects, music } = document.querySelector("[data-tunes]").dataset;
const tunes = await (await fetch(url)).json();
const audio = new AudioContext();

function play({ wave, volume, beat, ring, notes }, semitones = 0) {
  for (const [step, pitch] of notes) {
    const start = audio.currentTime + step * beat;
    const tone = new OscillatorNode(audio, {
      type: wave,
      frequency: 440 * 2 ** ((pitch + semitones - 69) / 12),
    });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setTargetAtTime(volume, start, 0.004).setTargetAtTime(0, start + 0.02, ring / 6);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

for (const type of ["pointerup", "keydown", "visibilitychange"]) {
  document.addEventListener(type, () => document.hidden ? audio.suspend() : audio.resume());
}

let heard = document.querySelector("[data-sound]")?.id;
document.addEventListener("htmx:after:swap", ({ target }) => {
  const cue = (target.closest?.(".practice") ?? document).querySelector("[data-sound]");
  if (effects === "on" && cue && cue.id !== heard) {
    play(tunes[cue.dataset.sound], Number(cue.dataset.pitch ?? 0));
  }
  heard = cue?.id;
});

function loop() {
  play(tunes.music);
  const rest = new ConstantSourceNode(audio);
  rest.onended = loop;
  rest.start();
  rest.stop(audio.currentTime + tunes.music.steps * tunes.music.beat);
}
if (music === "on") loop();
