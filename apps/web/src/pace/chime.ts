/** Two soft notes, a fifth apart: their pitches in hertz, and their starts in seconds. */
const NOTES = [
  [587, 0],
  [880, 0.14],
] as const;
const RING_SECONDS = 0.7;

let audio: AudioContext | undefined;

/** A browser lets a page make sound only if it prepares to during a tap or a key press. */
export function prepareChime(): void {
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

export function chime(): void {
  if (!audio) return;
  for (const [frequency, delay] of NOTES) {
    const start = audio.currentTime + delay;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.18, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
