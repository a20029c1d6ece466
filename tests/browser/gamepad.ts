const PAD_BUTTONS = { a: 0, b: 1, x: 2, lb: 4, lt: 6, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Chromium cannot emulate a gamepad, so the page is given one of the standard shape. */
export async function plugIn(page) {
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    Object.assign(window, { pad: { index: 0, axes: [0, 0], buttons }, onLook: () => {} });
    navigator.getGamepads = () => {
      onLook();
      return [pad, null];
    };
    window.looks = async (count) => {
      for (let i = 0; i < count; i++) await new Promise((resolve) => Object.assign(window, { onLook: resolve }));
    };
    window.dispatchEvent(new Event("gamepadconnected"));
    return looks(2);
  });
  const hold = (name, pressed = true) =>
    page.evaluate(
      (change) => {
        pad.buttons[change.index].pressed = change.pressed;
        return looks(3);
      },
      { index: PAD_BUTTONS[name], pressed },
    );
  return {
    hold,
    /** Down for one look only: a page that stalled between two would take it for held, and repeat it. */
    push: (name) =>
      page.evaluate(async (index) => {
        await new Promise((resolve) => {
          pad.buttons[index] = {
            get pressed() {
              resolve();
              return true;
            },
          };
        });
        pad.buttons[index] = { pressed: false };
        await looks(3);
      }, PAD_BUTTONS[name]),
    lean: (x, y) => page.evaluate((axes) => Object.assign(pad, { axes }), [x, y]),
  };
}
