// Which kind of controls was used last, so that the page shows those and hints at those.

import { isField } from "./focus.ts";

export type Device = "keyboard" | "touch" | "gamepad";

let current: Device = "keyboard";
let isTouchable = false;
let onChange = (): void => {};

export function deviceInUse(): Device {
  return current;
}

export function hasTouchScreen(): boolean {
  return isTouchable;
}

export function noteDevice(device: Device): void {
  isTouchable ||= device === "touch";
  if (device === current) return;
  current = device;
  onChange();
}

export function watchDevices(listener: () => void): void {
  if (matchMedia("(pointer: coarse)").matches) noteDevice("touch");
  onChange = listener;
  // At the end of a touch, since the layout may shift under the finger.
  window.addEventListener("touchend", () => noteDevice("touch"), true);
  window.addEventListener("pointerdown", ({ pointerType }) => {
    if (pointerType === "mouse" && current === "gamepad") noteDevice("keyboard");
  });
  // A phone's own keyboard types into fields, and its volume buttons may be keys too.
  window.addEventListener("keydown", ({ target, code }) => {
    if (!isField(target) && /^(Key|Arrow|Space|Tab|Numpad)/.test(code)) noteDevice("keyboard");
  });
}
