import type { server as english } from "../en/server.ts";

export const server: typeof english = {
  refusals: {
    needsPassword: { title: "这台服务器需要密码", text: "请重新载入页面后输入密码，并允许本站保存网站数据。" },
    banned: { title: "你已被这台服务器封禁", text: "管理员封禁了你所在网络的地址。如有误封，请联系管理员。" },
    tooManyRooms: { title: "你所在的网络开的房间太多了", text: "请加入已有的房间，或过几分钟再试。" },
    tooManyConnections: { title: "你所在的网络连接太多了", text: "请关闭一些 Cavemates 标签页，或等别人离开。" },
    tooManyGuesses: { title: "你所在的网络输错房间码或密码的次数太多了", text: "请核对房间码或链接，过几分钟再试。" },
    tooManyRequests: { title: "你所在的网络请求太频繁了", text: "请稍等片刻再试。" },
    busy: { title: "服务器太忙了", text: "请过一分钟再试。练习模式随时可以玩。" },
    closing: { title: "服务器正在停止或重启", text: "请过一分钟再试。" },
  },
  inOneLine: (title, text) => `${title}。${text}`,

  playOn: {
    button: "到新房间接着玩",
    about: "关卡和游戏链接都不变，队友会在那里和你会合。",
    aboutDraft: "游戏链接不变，队友会在那里和你会合。草稿随旧房间消失了，所以会换成别的关卡。",
  },
  bulletin: {
    fromHost: "管理员公告：",
    dismiss: "关闭公告",
    finishRound: "服务器即将停止，请打完这一回合。",
    stopping: "服务器即将停止。",
    noNewRound: "这里不能再开始新回合。稍等片刻，队伍就可以到新房间接着玩。",
  },
};
