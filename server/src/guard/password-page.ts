import type { Request } from "express";
import { chooseLanguage, LANGUAGES } from "#shared/text/languages.ts";
import { PASSWORD_WORDS } from "#shared/text/password.ts";
import { linkBaseFor } from "../http/addresses.ts";
import { captionOf, HOME } from "../http/captions.ts";
import { escapeHtml, rootFrom } from "../http/html.ts";
import { previewTags } from "../http/link-preview.ts";
import { plainPage } from "../http/plain-page.ts";
import type { Site } from "../http/site.ts";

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
  const head = previewTags(captionOf(HOME, language), linkBaseFor(site, request), HOME.path, previewAlt);
  const main = `<h1>${words.title}</h1>
      <p>${words.about}</p>
      <form method="post" action="${root}password">
        <input type="hidden" name="next" value="${escapeHtml(next)}" />
        <label for="password">${words.label}</label>
        <input id="password" name="password" type="password" autocomplete="current-password" required autofocus${trouble ? ' aria-describedby="trouble"' : ""} />
        ${trouble ? `<p id="trouble" role="alert">${words[trouble]}</p>` : ""}
        <button>${words.enter}</button>
      </form>`;
  return plainPage(language, root, head, main);
}
