import type { caves as english } from "../en/caves.ts";

export const caves: typeof english = {
  caves: {
    pick: "选择洞穴",
    search: "按名称、合集或作者搜索",
    searchHint: "搜索",
    set: "合集",
    all: "全部洞穴",
    loose: "Cavemates",
    onlyNew: "只看未通关",
    progress: (cleared, all) => `已通关 ${cleared} / ${all}`,
    best: (score) => `已通关，最高 ${score} 分`,
    noMatch: "没有符合条件的洞穴。",
    more: (count) => `显示更多（${count}）`,
    failed: "服务器上的洞穴没有载入，点此重试",
    credit: (set, author) => [set, author && `作者：${author}`].filter(Boolean).join(" · "),
    partOfSet: (count, size) => `共 ${size} 个洞穴，可玩 ${count} 个。其余的用到了 Cavemates 没有的元素。`,
    team: (sizes) => `${sizes} 人`,
    quota: (count) => `${count} 颗钻石`,
    allBut: (count) => (count === 0 ? "全部钻石" : `全部钻石（可少 ${count} 颗）`),
    difficulty: "难度",
    difficultyOf: (chosen, all) => `难度 ${chosen} / ${all}`,
  },

  loading: {
    busy: "正在载入…",
    failed: "游戏有一部分没有载入，请检查网络连接。",
    reload: "重新载入页面",
  },

  result: {
    titles: { won: "通关！", dead: "全队都倒下了", deadAlone: "你倒下了", timeout: "时间到" },
    timeLeft: "剩余时间",
    newBest: "这是你在这个洞穴的最高分！",
    noRecord: "护盾救下了暂离的玩家，所以本回合不计入纪录。",
    allDone: "这是最后一个洞穴。挖得漂亮！",
    contributions: "每位矿工的贡献",
    columns: { digger: "矿工", diamonds: "钻石", dug: "挖土", pushes: "推石", deaths: "倒下" },
  },
};
