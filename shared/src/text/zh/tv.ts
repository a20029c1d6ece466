import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {
  title: "电视",
  watchTv: "看电视",
  live: "直播",
  replay: "回放",
  demo: "演示",
  demoCrew: "游戏自带的录像",
  record: "纪录之战",
  points: (score) => `${score} 分`,
  openReplay: "打开回放",
  skip: "换一个",
  home: "首页",
  comeAndPlay: "一起来玩",
  joinThem: "加入这一局",
  nowShowing: "正在播放",
};
