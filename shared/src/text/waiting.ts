// The page that stands in for one that cannot be had just now. The server writes it, so the client never loads these words.

import type { Language } from "./language.ts";

const en = {
  tooMany: "Too many requests came from your network",
  failed: "The server cannot show this page just now",
  triesAgain: (seconds: number): string => `This page tries again by itself in ${seconds} seconds.`,
};

const zh: typeof en = {
  tooMany: "你所在的网络发来的请求太多了",
  failed: "服务器暂时无法显示这个页面",
  triesAgain: (seconds) => `本页会在 ${seconds} 秒后自动重试。`,
};

export const WAITING_WORDS: Readonly<Record<Language, typeof en>> = { en, "zh-Hans": zh };
