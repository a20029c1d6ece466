import type { Request } from "express";
import { chooseLanguage, LANGUAGES } from "#shared/text/languages.ts";
import { PASSWORD_WORDS } from "#shared/text/password.ts";
import { linkBaseFor } from "../http/addresses.ts";
import { captionOf, HOME } from "../http/captions.ts";
import { escapeHtml, rootFrom } from "../http/html.ts";
import { previewTags, SITE_NAME } from "../http/link-preview.ts";
import type { Site } from "../http/site.ts";

/** The colours are those of client/src/styles/base.css. */
export const PASSWORD_STYLE = `<style>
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

export interface Prompt {
  /** The link that was opened, from the server's root. */
  readonly next: string;
  readonly trouble?: "wrong" | "tooMany";
}

/** It is the same for every link, so it does not say which rooms exist. */
export function passwordPage(site: Site, request: Request, { next, trouble }: Prompt): string {
  const language = chooseLanguage(request.acceptsLanguages());
  const words = PASSWORD_WORDS[language];
  const root = rootFrom(request.path);
  const { previewAlt } = LANGUAGES[language].page;
  return `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <title>${SITE_NAME}</title>
    ${previewTags(captionOf(HOME, language), linkBaseFor(site, request), HOME.path, previewAlt)}
    <link rel="icon" href="${root}brand/icon-48.png" />
    ${PASSWORD_STYLE}
  </head>
  <body>
    <main>
      <img src="${root}brand/icon-192.png" width="96" height="96" alt="${SITE_NAME}" />
      <h1>${words.title}</h1>
      <p>${words.about}</p>
      <form method="post" action="${root}password">
        <input type="hidden" name="next" value="${escapeHtml(next)}" />
        <label for="password">${words.label}</label>
        <input id="password" name="password" type="password" autocomplete="current-password" required autofocus${trouble ? ' aria-describedby="trouble"' : ""} />
        ${trouble ? `<p id="trouble" role="alert">${words[trouble]}</p>` : ""}
        <button>${words.enter}</button>
      </form>
    </main>
  </body>
</html>
`;
}
