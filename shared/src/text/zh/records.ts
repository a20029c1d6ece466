import type { records as english } from "../en/records.ts";

const team = (players: number): string => (players === 1 ? "单人" : `${players} 人队`);

export const records: typeof english = {
  links: {
    title: "更多",
    edit: "做一个洞穴",
    gallery: "作品库",
    records: "纪录榜",
    runs: "我的战绩",
    tv: "电视",
    openReplay: "打开回放",
  },
  ofThisLevel: "本关纪录",
  inNewTab: (link) => `${link}（在新标签页打开）`,
  problems: {
    noSuchLevel: "这台服务器上没有这一关，请另选一关。",
    removed: "服务器的主机已移除这一关。",
    unavailable: "服务器暂时读不到纪录，但游戏照常可玩。",
    noServer: "连不上服务器。它还在运行吗？",
  },

  choice: {
    level: "关卡",
    otherLevel: "其他关卡…",
    earlierLevel: "上一关",
    laterLevel: "下一关",
    day: "日期",
    earlierDay: "前一天",
    laterDay: "后一天",
    teamSize: "队伍人数",
    anySize: "全部",
    by: "排名依据",
    peopleOnly: "只看真人队伍",
    play: "玩这一关",
    latest: "最新纪录",
  },

  table: {
    kinds: { time: "用时", score: "得分" },
    size: team,
    rank: "名次",
    replay: "回放",
    watchRun: (crew) => `观看${crew}的回放`,
    own: "我的战绩",
    bots: "有电脑队友",
    empty: "还没有纪录，来创下第一个吧！",
    noMatch: "还没有符合条件的纪录，来创下第一个吧！",
    rules: "通关的回合和无尽深井的得分计入纪录；练习模式和隐藏房间不计入。",
  },

  runs: {
    aboutName: "你会用这个名字加入房间。以前的战绩保留当时的名字。",
    madeUp: "第一次玩时自动起名",
    kept: "这里没有账号：这份列表只属于这个浏览器，清除网站数据后就会丢失。服务器空间不足时，没有进入纪录榜的旧回放会被删除。",
    empty: "还没有战绩。你在房间里玩的每一局都会列在这里。",
    more: "显示更早的战绩",
    outcomes: { won: "获胜", dead: "失败", timeout: "超时", playing: "中途结束" },
    played: "已完成",
    points: (score) => `${score} 分`,
  },

  unranked: {
    unfinished: "不计排名：没有通关或得分。",
    takenOver: "不计排名：从回放接手。",
    draft: "不计排名：这是草稿。",
    oneOff: "不计排名：无尽洞穴每次都是新的。",
    hidden: "不计排名：房间是隐藏的。",
    shielded: "不计排名：护盾挡下过致命一击。",
  },

  note: {
    saving: "正在保存…",
    saved: "已保存",
    unsaved: "这一局没有保存",
    aboutUnsaved: "服务器的存储出了问题，你们可以继续玩。",
    tooLong: "这一局太长，无法生成回放。",
    practice: "练习模式不保存，也不计排名。",
    watch: "观看回放",
    best: {
      time: (players) => `${team(players)}最快纪录！`,
      score: (players) => `${team(players)}最高分纪录！`,
      both: (players) => `${team(players)}用时和得分双第一！`,
    },
    place: {
      time: (rank, players) => `${team(players)}用时第 ${rank} 名`,
      score: (rank, players) => `${team(players)}得分第 ${rank} 名`,
    },
  },

  previews: {
    tv: { title: "Cavemates 电视", description: "正在进行的最热闹的一局；没人玩时播放最佳回放。" },
    records: { title: "Cavemates 纪录榜", description: "最快用时和最高得分，每一条都有回放。" },
    replay: { title: "Cavemates 回放", description: "重看一局，还能从任何一刻接手。" },
    runTitle: (level) => `${level}：Cavemates 回放`,
    won: (crew, time, score) => `${crew}用时 ${time} 通关，得分 ${score}。`,
    played: (crew, time, score) => `${crew}玩了 ${time}，得分 ${score}。`,
  },
};
