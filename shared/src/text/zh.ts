// Every word that a player reads, in Simplified Chinese.

import type { Text } from "./en.ts";

export const zh: Text = {
  page: {
    description: "和朋友一起挖钻石，手机电脑都能玩。当心落石！",
    invitation: "来和我们一起挖矿",
    invitationText: "朋友邀请你加入 Cavemates 的洞穴。打开链接就能玩，无需安装。",
    watching: "来看我们挖矿",
    watchingText: "Cavemates 的洞穴正在进行中。打开链接即可观战。",
    previewAlt: "戴着安全帽的矿工，身边是岩石和钻石",
    needsScript: "Cavemates 需要启用 JavaScript。",
  },
  away: (name) => `${name}（暂离）`,
};
