// Fingers on an emulated phone.

import { PHONE } from "./browser.ts";

export const TURNED = { ...PHONE, viewport: { width: 800, height: 360 } };
const LEANS = { u: [0, -1], d: [0, 1], l: [-1, 0], r: [1, 0] };

export const touchButton = (page, name) => page.getByRole("button", { name, exact: true }).tap();
export const padsOn = (page) => page.getByRole("img", { name: "Direction pad" });

/** Real touches, of several fingers at once. */
export async function handOn(page) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const place = (finger) => {
    const type = fingers.has(finger.id) ? "touchMove" : "touchStart";
    fingers.set(finger.id, finger);
    return send(type, [...fingers.values()]);
  };
  const lift = (id) => {
    const finger = fingers.get(id);
    fingers.delete(id);
    return send("touchEnd", [finger]);
  };
  const spotOn = async (control, direction) => {
    const { x, y, width, height } = await control.boundingBox();
    const [dx, dy] = LEANS[direction] ?? [0, 0];
    return { x: x + width * (0.5 + 0.35 * dx), y: y + height * (0.5 + 0.35 * dy) };
  };
  return {
    session,
    lift,
    /** Puts a finger down on a control, or slides it there, leaning toward a direction. */
    touch: async (id, control, direction) => place({ id, ...(await spotOn(control, direction)) }),
    /** Sends both halves at once: on a busy machine, a pause between them would be a hold. */
    tap: async (id, control) => Promise.all([place({ id, ...(await spotOn(control)) }), lift(id)]),
    /** Moves a finger that is down. */
    swipe(id, direction) {
      const [{ x, y }, [dx, dy]] = [fingers.get(id), LEANS[direction]];
      return place({ id, x: x + 50 * dx, y: y + 50 * dy });
    },
  };
}
