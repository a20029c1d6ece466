import type { maze as english } from "../en/maze.ts";

export const maze: typeof english = {
  maze: {
    coins: "金币",
    ghostsLeft: "剩余幽灵",
    ghostsEaten: "吃掉的幽灵",
    timesCaught: "被抓次数",
    coinGoal: (count) => `${count} 枚金币`,
    ghostGoal: (count) => `或 ${count} 只幽灵`,

    caught: "你被幽灵抓住了。",
    teammateCaught: (name) => `${name}被抓住了！`,
    cheerOn: "发标记帮帮队友吧。",
    safe: "两秒内幽灵抓不到你。快走！",
    weak: "幽灵变虚弱了，快吃掉它们！",
    stirring: "小心，它们就要恢复了！",
    coinsToGo: (count) => `还差 ${count} 枚金币！`,
    titles: { won: "迷宫通关！", wonByGhosts: "幽灵全吃光了！", dead: "幽灵赢了" },

    lessons: {
      coins: { title: "吃光金币", text: "你会一直前进，撞墙才停。可以提前按方向，到了路口就会转弯。" },
      caught: { title: "当心幽灵", text: "碰到幽灵，全队就少一条命。你会在起点复活。" },
      bigCoin: { title: "反咬一口", text: "大金币能让幽灵变灰五秒。把它们全吃掉，剩下的金币就都归你。" },
      hunter: { title: "别停下", text: "鬼火撞墙才转弯，猎手却会一路找过来。" },
      tunnel: { title: "走隧道", text: "从一边出去，就会从另一边进来。" },
      team: { title: "合力围捕", text: "大金币对全队都有效。一个人去吃，另一个人埋伏。" },
    },
    signals: "标记一个位置，表示“这里”“等等”“危险”或“走”，也可以发表情。点一下格子就能标记。",
    meet: "迷宫里有什么",
    things: {
      coin: { name: "金币", text: "1 分。" },
      bigCoin: { name: "大金币", text: "5 分，还能让幽灵变虚弱。" },
      wisp: { name: "鬼火", text: "四处游荡的幽灵。" },
      hunter: { name: "猎手", text: "紧追不舍的幽灵。" },
      weakGhost: { name: "虚弱的幽灵", text: "圆环走完前吃掉，得 10 分。" },
    },
  },
};
