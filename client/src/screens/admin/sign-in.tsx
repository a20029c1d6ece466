import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_TOKEN_LENGTH, TOKEN_CHARACTERS } from "#shared/net/admin.ts";
import { Logo } from "../parts/logo.tsx";
import { useTitle } from "../parts/title.ts";
import { askAsAdmin, type Problem } from "./admin-api.ts";
import { Field, Form } from "./form.tsx";
import { adminText } from "./words.ts";

interface SignInProps {
  problem: Problem | undefined;
  onSignIn: (token: string) => void;
}

export function SignIn({ problem: firstProblem, onSignIn }: SignInProps): JSX.Element {
  const { title, signIn: words, problems } = adminText();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState(firstProblem);
  useTitle(title);
  const signIn = async (): Promise<void> => {
    const token = typed.trim();
    setProblem(undefined);
    const fault = TOKEN_CHARACTERS.test(token) ? (await askAsAdmin(token, "overview", {})).problem : "wrongToken";
    if (fault) setProblem(fault);
    else onSignIn(token);
  };
  return (
    <main class="notice admin-sign-in">
      <Logo />
      <div class="panel">
        <h1>{title}</h1>
        <Form button={words.enter} isPrimary onSubmit={signIn}>
          <Field
            label={words.token}
            type="password"
            autocomplete="current-password"
            maxLength={MAX_TOKEN_LENGTH}
            value={typed}
            onType={setTyped}
          />
        </Form>
        <p class="quiet">{words.about}</p>
        <p class="problem" role="alert">
          {problem && problems[problem]}
        </p>
      </div>
    </main>
  );
}
