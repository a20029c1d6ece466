// The page's one AudioContext. It opens at the first gesture, and sleeps while muted or hidden.

import { onSettingsChange, settings } from "../settings.ts";
import { Desk, type Volumes } from "./desk.ts";
import { Mixer, type Sound } from "./mixer.ts";

export interface Speaker {
  readonly context: AudioContext;
  readonly desk: Desk;
  readonly mixer: Mixer;
}

/** A finger counts as a gesture only when it lifts. A mouse button or a key counts as it goes down. */
const GESTURES = ["pointerup", "touchend", "mousedown", "click", "keydown"] as const;
/** A context takes a moment to wake, and the click that woke it should be heard. */
const WAKING_MS = 300;
/** Long enough for a fade to end. */
const SLEEP_AFTER_MS = 150;

let speaker: Speaker | undefined;
let hasGesture = false;
let isWanted = false;
let wokenAtMs = -Infinity;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;

/** Call once at start-up. */
export function listenForGestures(): void {
  if (typeof AudioContext === "undefined") return;
  // These stay for good: a call or a locked screen leaves an iPhone's context "interrupted" until the next gesture.
  for (const type of GESTURES) addEventListener(type, takeGesture, { capture: true, passive: true });
  document.addEventListener("visibilitychange", wakeOrSleep);
  onSettingsChange(wakeOrSleep);
}

/** Nothing while nothing would be heard, so that callers can skip their work. */
export function liveSpeaker(): Speaker | undefined {
  const isLive = isWanted && (speaker?.context.state === "running" || performance.now() < wokenAtMs + WAKING_MS);
  return isLive ? speaker : undefined;
}

/** For a sound that cannot wait for a round's next frame, as in a menu. */
export function playAtOnce(sound: Sound): void {
  const mixer = liveSpeaker()?.mixer;
  mixer?.request(sound);
  mixer?.flush();
}

/** For a page that nobody will touch. Where the browser refuses, the first gesture still opens it. */
export function wakeUnasked(): void {
  hasGesture = true;
  wakeOrSleep();
}

function takeGesture(): void {
  // Escape, Shift and the end of a scroll send events too, but the browser would refuse them with a warning.
  hasGesture = navigator.userActivation?.hasBeenActive ?? true;
  if (speaker?.context.state !== "running") wakeOrSleep();
}

function wakeOrSleep(): void {
  const { effectsVolume, musicVolume, isMuted } = settings();
  isWanted = hasGesture && !isMuted && !document.hidden && effectsVolume + musicVolume > 0;
  if (isWanted) wake({ effects: effectsVolume, music: musicVolume });
  else if (speaker) sleep(speaker);
}

function wake(volumes: Volumes): void {
  clearTimeout(sleepTimer);
  speaker ??= openSpeaker(volumes);
  speaker.desk.setVolumes(volumes);
  wokenAtMs = performance.now();
  // If it is refused, the next gesture tries again.
  speaker.context.resume().catch(() => {});
}

function sleep({ context, desk, mixer }: Speaker): void {
  desk.setVolumes({ effects: 0, music: 0 });
  mixer.hush();
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => context.suspend().catch(() => {}), SLEEP_AFTER_MS);
}

function openSpeaker(volumes: Volumes): Speaker {
  // In Safari this mixes with the player's own music or call, and obeys the silent switch.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "ambient";
  const context = new AudioContext();
  const desk = new Desk(context, volumes);
  return { context, desk, mixer: new Mixer(desk) };
}
