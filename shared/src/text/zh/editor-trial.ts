import type { trial as en } from "../en/editor-trial.ts";

export const trial: typeof en = {
  test: "试玩",
  restart: "重来",
  rewind: "倒回",
  stepBack: "退一步",
  stepOn: "走一步",
  team: "队伍",
  playAs: (player) => `以玩家 ${player} 的身份重新开始`,
  addPlayer: "加一名玩家，和你的录像一起玩",
  dropPlayer: "去掉最后一名玩家",
  recording: (player) => `正在录制玩家 ${player}。之后选另一个头像，就能和这段录像一起玩。`,
  playingBack: "正在播放录像。一移动就从这里接手。",
  paused: "已暂停。每移动一次走一步。",
  won: "通关！现在可以发布了。",
  lost: (why) => `${why.replace(/[^。！]$/, "$&。")}可以倒回或重来。`,

  solve: {
    title: "寻找解法",
    players: "人数",
    searching: "正在搜索…",
    best: {
      cave: (best, quota) => `最多拿到 ${best}/${quota} 颗钻石`,
      maze: (best, quota) => `最多吃到 ${best}/${quota} 枚金币`,
    },
    spent: (seconds, limit) => `，已用 ${seconds}/${limit} 秒`,
    cancel: "取消",
    found: (time) => `找到了用时 ${time} 的解法。现在可以发布了。`,
    watch: "看一看",
    failures: {
      quota: "无法通关：能拿到的钻石不够。",
      exit: "无法通关：怎么挖、怎么炸都到不了出口。",
      notFound: "没有找到解法，但不代表没有。自己试试，或者换个人数。",
      noWorker: "搜索没能开始。请检查网络后再试。",
    },
  },

  friends: { title: "和朋友一起玩", opening: "正在用这份草稿开房间…" },
};
