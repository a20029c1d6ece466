// The page that asks for a server's password. The server writes it, so the client never loads these words.

import type { Language } from "./language.ts";

const en = {
  title: "This server is private",
  about: "Ask whoever invited you for its password.",
  label: "Password",
  enter: "Come in",
  wrong: "That is not the password. Try again.",
  tooMany: "There have been too many wrong tries from your network. Wait a minute, then try again.",
};

const zh: typeof en = {
  title: "这是一台私人服务器",
  about: "请向邀请你的人索取密码。",
  label: "密码",
  enter: "进入",
  wrong: "密码不对，请再试一次。",
  tooMany: "你所在的网络输错次数太多，请等一分钟再试。",
};

export const PASSWORD_WORDS: Readonly<Record<Language, typeof en>> = { en, "zh-Hans": zh };
