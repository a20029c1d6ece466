// The frame of the pages that the server writes whole, and that need no script.

import type { Language } from "#shared/text/language.ts";
import { SITE_NAME } from "./link-preview.ts";

/** The colours are those of client/src/styles/base.css. */
export const PLAIN_STYLE = `<style>
* { box-sizing: border-box; margin: 0; }
body { display: grid; place-items: center; min-height: 100vh; min-height: 100dvh; padding: 16px; color: #fbf2e6;
  background: radial-gradient(ellipse 70rem 34rem at 50% 0, #4a2d16, transparent) no-repeat #100c0b;
  font: 1rem / 1.4 ui-rounded, "Segoe UI", system-ui, sans-serif; }
main { width: min(100%, 24rem); padding: 28px 24px; border: 1px solid #5c493d; border-radius: 16px; background: #221a16; text-align: center; }
img { border-radius: 20px; }
h1 { margin: 8px 0; font-size: 1.4rem; font-weight: 800; line-height: 1.15; }
p { color: #c4b2a0; }
form { display: grid; gap: 8px; margin-top: 20px; text-align: start; }
label { font-weight: 700; }
input, button { width: 100%; min-height: 48px; padding: 6px 14px; border: 1px solid #5c493d; border-radius: 12px; font: inherit; }
input { background: #100c0b; color: inherit; }
button { margin-top: 6px; border-color: #a86f00; background: linear-gradient(#ffdd7a, #ffc233 55%); box-shadow: inset 0 -4px #d98f00;
  color: #2b1800; font-weight: 900; cursor: pointer; }
:focus-visible { outline: 3px solid #7fe6ff; outline-offset: 1px; }
#trouble { color: #ff9484; }
</style>`;

/** `head` and `main` are HTML. `root` is the server's, as a relative address. */
export function plainPage(language: Language, root: string, head: string, main: string): string {
  return `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <title>${SITE_NAME}</title>
    ${head}
    <link rel="icon" href="${root}brand/icon-48.png" />
    ${PLAIN_STYLE}
  </head>
  <body>
    <main>
      <img src="${root}brand/icon-192.png" width="96" height="96" alt="${SITE_NAME}" />
      ${main}
    </main>
  </body>
</html>
`;
}
