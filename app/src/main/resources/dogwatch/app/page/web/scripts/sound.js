/** @import { Note } from "./types.js" */

const ATTACK_SECONDS = 0.005;
const PITCH_SPREAD = 0.06;
const SILENCE = 0.001;

/** @type {{ context: AudioContext, hiss: AudioBuffer } | null} */
let audio = null;

/** Browsers let a page make sound only after a tap or a key, and suspend it again when the phone sleeps. */
export function wakeSound() {
  if (!audio) {
    const context = new AudioContext();
    const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
    audio = { context, hiss };
  }
  // A device with no sound output refuses, and the page is then silent.
  audio.context.resume().catch(() => {});
}

/**
 * Synthesises one of the console's sounds.
 *
 * @param {Note[]} notes
 */
export function playNotes(notes) {
  if (audio?.context.state !== "running") {
    return;
  }
  const { context, hiss } = audio;
  const pitch = 1 + PITCH_SPREAD * (Math.random() - 0.5);
  for (const note of notes) {
    const start = context.currentTime + note.delay;
    const tone = new OscillatorNode(context, { type: note.wave });
    tone.frequency.setValueAtTime(pitch * note.hertz, start);
    tone.frequency.linearRampToValueAtTime(pitch * note.end_hertz, start + note.length);
    sound(tone, start, note.length, note.gain * (1 - note.noise));
    sound(new AudioBufferSourceNode(context, { buffer: hiss, loop: true }), start, note.length, note.gain * note.noise);
  }
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {number} start
 * @param {number} seconds
 * @param {number} gain
 */
function sound(source, start, seconds, gain) {
  if (gain > SILENCE) {
    const envelope = new GainNode(source.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
    source.connect(envelope).connect(source.context.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}
