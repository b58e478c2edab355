// A few quiet notes from Web Audio.

import type { Sound } from '../../generated/page';

/** In hertz, one after the other. */
const NOTES: Record<Sound, number[]> = {
  move: [330],
  gain: [659, 880],
  warning: [196],
  win: [523, 659, 784, 1047],
  loss: [294, 233, 175],
};
const NOTE_SECONDS = 0.09;
const VOLUME = 0.05;

let context: AudioContext | undefined;
let idleTimer: number | undefined;

/** Browsers allow sound only after a click or a key, so nothing plays until this is called in one. */
export function allowSound(): void {
  if (typeof AudioContext === 'function') context ??= new AudioContext();
  playNotes([]);
}

export function playSound(sound: Sound): void {
  playNotes(NOTES[sound]);
}

function playNotes(notes: number[]): void {
  const audio = context;
  if (!audio) return;
  audio.resume().catch(() => undefined);
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(VOLUME / 100, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  });
  // A running context keeps the processor awake.
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => void audio.suspend().catch(() => undefined), 3000);
}
