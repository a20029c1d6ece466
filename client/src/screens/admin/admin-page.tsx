import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Notice } from "../notice.tsx";
import { Waiting } from "../parts/waiting.tsx";
import { hasAdmin, keepToken, keptToken, type Problem } from "./admin-api.ts";
import { Dashboard } from "./dashboard.tsx";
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
  if (token) return <Dashboard token={token} onSignOut={(why) => change("", why)} />;
  if (isOn === undefined) return <Waiting />;
  return isOn ? <SignIn problem={whySignedOut} onSignIn={change} /> : <Notice ending={{ reason: "noSuchPage" }} />;
}
