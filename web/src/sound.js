// Plays the game's sounds, and lets the audio device rest between them.

/** @import { Sound } from "./reply.js" */
import { memory } from "./game.js";

const AUDIO_RESTS_AFTER = 3000;
/** A sound that has waited this long for the browser's leave no longer belongs to its move. */
const SOUND_IS_STALE_AFTER = 300;

/** @type {AudioContext | undefined} */
let audio;
/** @type {{ buffer: AudioBuffer, since: number } | undefined} Only the latest sound waits, so that none pile up. */
let waiting;
let restTimer = 0;

/** @param {Sound} sound */
export function play({ samples, rate }) {
  audio ??= new AudioContext();
  const buffer = audio.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(new Float32Array(memory(), samples.at, samples.length).slice(), 0);
  waiting = { buffer, since: performance.now() };
  unlockSound();
}

/**
 * A browser lets sound begin only at some events, such as the lifting of a finger. A swipe makes its
 * sound before that, so this must be called at those events too.
 */
export async function unlockSound() {
  const context = audio;
  if (!context || !waiting) return;
  clearTimeout(restTimer);
  if (context.state !== "running") await context.resume().catch(() => {});
  if (!waiting || context.state !== "running") return;
  const { buffer, since } = waiting;
  waiting = undefined;
  if (performance.now() < since + SOUND_IS_STALE_AFTER) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }
  restTimer = setTimeout(() => context.suspend(), 1000 * buffer.duration + AUDIO_RESTS_AFTER);
}
