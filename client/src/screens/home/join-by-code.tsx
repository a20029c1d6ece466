import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH } from "#shared/net/protocol.ts";
import { goTo, playAddress, watchAddress } from "../../address.ts";
import { text } from "../../text.ts";
import { CodeForm, codeIn } from "../parts/code-form.tsx";

export function JoinByCode(): JSX.Element {
  const [isRefused, setRefused] = useState(false);
  const join = (typed: string): void => {
    const code = codeIn(typed);
    const watchId = /\/watch\/([\w-]+)/.exec(typed)?.[1];
    if (watchId) goTo(watchAddress(watchId));
    else if (code) goTo(playAddress(code));
    else setRefused(true);
  };
  return (
    <CodeForm label={text.home.gotCode} problem={isRefused ? text.home.badCode(CODE_LENGTH) : ""} onSubmit={join} />
  );
}
