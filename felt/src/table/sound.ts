// Sounds, made from tones so that the page loads none.

import { isOn } from "./preferences";

type Note = [after: number, hertz: number, seconds: number];

const SOUNDS = {
  chip: [
    [0, 2400, 0.03],
    [0.045, 1900, 0.05],
  ],
  // The ball's clicks slow down as it does.
  wheel: Array.from({ length: 26 }, (_, n): Note => [0.04 * n + 0.004 * n * n, 1500 - 18 * n, 0.03]),
  dice: [0.45, 0.5, 0.8, 0.88, 1.1, 1.22].map((after, n): Note => [after, 520 - 40 * n, 0.06]),
  card: [
    [0, 900, 0.02],
    [0.02, 600, 0.04],
  ],
  win: [523, 659, 784, 1047].map((hertz, n): Note => [0.09 * n, hertz, 0.4]),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

export function play(sound: Sound): void {
  if (!isOn("sound")) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [after, frequency, seconds] of SOUNDS[sound]) {
    const at = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
