import type { play as english } from "../en/play.ts";

export const play: typeof english = {
  hud: { diamonds: "钻石", time: "时间", lives: "备用生命", score: "得分" },

  banner: {
    deadEnds: { quota: "剩下的钻石不够完成目标了。", exit: "已经没有能到达的出口了。" },
    canRetry: (leader) => `${leader}可以选择重来。`,
    givingUp: "继续按住即可放弃…",
    shielded: "欢迎回来。护盾持续两秒，一移动就会消失。",
    noLives: "全队的生命用完了。",
    backIn: (seconds) => `${seconds} 秒后复活…`,
    hatching: "准备好：你会从标出的门里出来。",
    noWayIn: "正在等待安全的入口…",
    makeRoom: "队友走开一点就能腾出位置。",
    follow: (seconds) => `通关了！${seconds} 秒内赶到出口可得奖励。`,
    othersFollow: (seconds) => `通关了！其他人还有 ${seconds} 秒赶到出口。`,
    teammateDown: (name) => `${name}倒下了！`,
    exitOpen: "出口打开了！",
    hiddenExitOpen: "出口打开了，但它看起来和墙一样。去摸索吧！",
    for: (name, line) => `${name}：${line}`,
    join: (...sentences) => sentences.join(""),
  },

  deaths: {
    rock: "你被落石砸中了。",
    diamond: "你被落下的钻石砸中了。",
    wanderer: "你被游荡怪抓住了。",
    chaser: "你被追击怪抓住了。",
    firefly: "萤火虫在你身边爆炸了。",
    butterfly: "蝴蝶在你身边爆炸了。",
    gaveUp: "你放弃了。",
    edge: "你掉出了洞穴的边界。",
    voodooTouched: "有怪物碰到了巫毒娃娃。",
    voodooCrushed: "岩石砸中了你身边的巫毒娃娃。",
    entrance: "你还没出来，入口就被毁了。",
  },

  howTo: {
    title: "玩法",
    lessons: {
      dig: { title: "挖钻石", text: "在时间用完前集齐全队的目标数量，出口就会打开。" },
      fall: { title: "当心落石", text: "站在岩石下面没事。可要是往下走，它就会砸到你。" },
      push: { title: "推石头", text: "岩石可以横着推进空位，叠在一起还会滚落。" },
      grab: { title: "抓取", text: "按住“抓取”再按方向，就能原地挖土或拿取。" },
      fight: { title: "反击", text: "碰到怪物就会倒下。用落石砸它们：蝴蝶会变成钻石。" },
      team: { title: "齐心协力", text: "钻石、时间和生命都是全队共用的。替朋友顶住岩石吧。" },
    },
    meet: "洞穴图鉴",
    things: {
      wanderer: { name: "游荡怪", text: "只走挖通的隧道。" },
      chaser: { name: "追击怪", text: "会挖土追你。" },
      firefly: { name: "萤火虫", text: "一挨着你就爆炸。" },
      butterfly: { name: "蝴蝶", text: "爆炸后留下钻石。" },
      amoeba: { name: "变形虫", text: "困住它就会变成钻石。" },
      magicWall: { name: "魔法墙", text: "把岩石变成钻石。" },
      slime: { name: "黏液", text: "东西会慢慢渗过去。" },
      expandingWall: { name: "生长墙", text: "会长进空位里。" },
      voodoo: { name: "巫毒娃娃", text: "别让怪物碰到它。" },
    },
  },
};
