// A few soft notes, made on the spot so that there is nothing to download.

import { isOn } from "./page.js";

// In semitones from A. A run climbs a pentatonic scale, one step for each card.
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31];
/** @type {Record<string, number[]>} */
const TUNES = {
  draw: [-12],
  refusal: [-19, -22],
  cheer: [12, 16, 19],
  clear: [0, 4, 7, 12, 7, 12, 16, 19, 24],
  step1: [12, 19],
  step2: [12, 19, 24],
  step3: [12, 16, 19, 24, 28, 31],
};

const SLEEP_MS = 3000; // longer than any tune, and than the pause between the cards of a run

/** @type {AudioContext} */
let audio;
let sleepTimer = 0;

/** @param {string} name */
export function sound(name, run = 0) {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
  // A running context keeps the audio hardware awake, even in silence.
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => audio.suspend(), SLEEP_MS);
  const notes = TUNES[name] ?? [SCALE[Math.min(Math.max(run - 1, 0), SCALE.length - 1)]];
  for (const [index, semitones] of notes.entries()) note(semitones, audio.currentTime + index * 0.09);
}

/**
 * @param {number} semitones
 * @param {number} start
 */
function note(semitones, start) {
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.18);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 0.2);
}
