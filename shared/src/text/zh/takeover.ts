import type { takeover as english } from "../en/takeover.ts";

export const takeover: typeof english = {
  button: "从这里接手",
  about: "从这一刻开一个房间，和朋友一起试试更好的结局。成绩不计入纪录。",
  opening: "正在开房间…",
  takenOverAt: (time) => `从 ${time} 接手。`,
  unranked: "每次尝试都从这一刻开始，成绩不计入纪录。",
  problems: {
    settled: "结局已定。请往回退一些再接手。",
    gone: "服务器上已没有这段回放。请先下载，再打开文件。",
    tooBig: "这段回放太大，无法接手。",
    unplayable: "服务器无法把这段回放播放到这里。",
    busy: "服务器正忙，请稍后再试。",
    noServer: "连不上服务器。它还在运行吗？",
  },
};
