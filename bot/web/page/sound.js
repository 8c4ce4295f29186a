// Short sounds, made on the spot.
import { $, stored } from "./dom.js";

/** Each note's start and length in seconds, and its first and last pitch. */
const SOUNDS = {
  flick: [[0, 0.09, 520, 130]],
  knock: [[0, 0.05, 900, 380]],
  chime: [[0, 0.35, 1319, 1319], [0.08, 0.45, 1976, 1976]],
  turn: [[0, 0.12, 660, 660], [0.1, 0.2, 880, 880]],
  plain: [[0, 0.04, 400, 300], [0.07, 0.04, 500, 350]],
  whistle: [[0, 0.1, 2300, 2400], [0.13, 0.3, 2400, 2300]],
  cheer: [523, 659, 784, 1047].map((pitch, n) => [n * 0.1, 0.4, pitch, pitch]),
};

/** @type {AudioContext | undefined} */ let audio;
let muted = !!stored("localStorage", "muted");

$("mute").ariaPressed = String(muted);
$("mute").onclick = () => {
  stored("localStorage", "muted", (muted = !muted));
  $("mute").ariaPressed = String(muted);
};
// A browser allows sound only once the page has been touched.
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => muted || (audio ??= new AudioContext()).resume());

/** @param {keyof typeof SOUNDS} name */
export function play(name, delay = 0) {
  if (muted || !audio) return;
  for (const [after, length, from, to] of SOUNDS[name]) {
    const start = audio.currentTime + delay + after;
    const note = new OscillatorNode(audio, { type: "triangle" }), volume = new GainNode(audio);
    note.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
