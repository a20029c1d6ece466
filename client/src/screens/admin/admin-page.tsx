import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "../notice.tsx";
import { hasAdmin, keepToken, keptToken, type Problem } from "./admin-api.ts";
import { Office } from "./office.tsx";
import { SignIn } from "./sign-in.tsx";
import "./admin.css";

export function AdminPage(): JSX.Element {
  const [token, setToken] = useState(keptToken);
  const [whySignedOut, setWhySignedOut] = useState<Problem>();
  const [isOn, setOn] = useState<boolean>();
  useEffect(() => {
    if (!token) void hasAdmin().then(setOn);
  }, [token]);
  const change = (next: string, why?: Problem): void => {
    keepToken(next);
    setToken(next);
    setWhySignedOut(why);
  };
  if (token) return <Office token={token} onSignOut={(why) => change("", why)} />;
  if (isOn === undefined) return <main class="notice" />;
  return isOn ? <SignIn problem={whySignedOut} onSignIn={change} /> : <Notice ending={{ reason: "noSuchPage" }} />;
}
