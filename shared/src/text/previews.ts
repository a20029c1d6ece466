// What the links to the editor, the gallery and a published cave say in a chat. The client never loads these words.

import type { Language } from "./language.ts";

interface Cave {
  readonly game: string;
  readonly name: string;
  readonly author: string;
  readonly quota: number;
  readonly time?: number;
  readonly players: { readonly min: number; readonly max: number };
}

const en = {
  editor: {
    title: "Make a cave in Cavemates",
    description: "Draw a cave or a maze in your browser, play it with one key, and share it by a link.",
  },
  gallery: {
    title: "Players' caves in Cavemates",
    description:
      "Caves and mazes that players have made, each one proved winnable. Play them with friends, or remix them.",
  },
  title: ({ name, author }: Cave): string => (author ? `${name}, by ${author}` : name),
  description({ game, quota, time, players: { min, max } }: Cave): string {
    const team = `${min === max ? min : `${min} to ${max}`} ${max === 1 ? "player" : "players"}`;
    const goods = `${quota} ${game === "maze" ? "coin" : "diamond"}${quota === 1 ? "" : "s"}`;
    const task = `${quota > 0 ? `collect ${goods}` : "reach the exit"}${time ? ` in ${time} seconds` : ""}`;
    return `A ${game} for ${team}: ${task}. It can be won. Play it in your browser, or remix it.`;
  },
  alt: ({ name }: Cave): string => `The map of ${name}`,
};

const zh: typeof en = {
  editor: {
    title: "在 Cavemates 里做一个洞穴",
    description: "在浏览器里画一个洞穴或迷宫，一键试玩，再用链接分享出去。",
  },
  gallery: {
    title: "Cavemates 玩家作品",
    description: "玩家制作的洞穴和迷宫，每一个都验证过可以通关。和朋友一起玩，或者拿来改编。",
  },
  title: ({ name, author }) => (author ? `${name}（作者：${author}）` : name),
  description({ game, quota, time, players: { min, max } }) {
    const [place, goods] = game === "maze" ? ["迷宫", "枚金币"] : ["洞穴", "颗钻石"];
    const task = `${time ? `在 ${time} 秒内` : ""}${quota > 0 ? `收集 ${quota} ${goods}` : "到达出口"}`;
    return `适合 ${min === max ? min : `${min} 到 ${max}`} 人的${place}：${task}。已验证可以通关，打开浏览器就能玩，也可以改编。`;
  },
  alt: ({ name }) => `${name} 的地图`,
};

export const PREVIEW_WORDS: Readonly<Record<Language, typeof en>> = { en, "zh-Hans": zh };
