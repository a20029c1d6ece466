import type { publish as en } from "../en/editor-publish.ts";

const NO_PROOF = "服务器重放了你的通关，但没有成功。请刷新页面，再赢一次。";

export const publish: typeof en = {
  title: "发布",
  checking: "正在查找你的通关记录…",
  needsWin: "请先通关一次，自己玩或和朋友一起都行。这样大家就知道它可以通关。",
  winIsStale: "通关之后关卡又改过，原来的走法赢不了了。请再赢一次。",
  proved: (time) => `已通关，用时 ${time}。服务器会验证这次通关。`,
  forTeam: (size) => `因为是 ${size} 人通关的，它会标为至少需要 ${size} 人。`,
  asVersion: "作为已发布作品的下一个版本",
  terms: "发布后，这个服务器上的任何人都能玩和改编。作品不会再变，但你可以下架或发布新版本。",
  credits: "作品页面会注明原作。",
  sending: "正在发布…",
  done: "已发布",
  share: "这个链接长期有效，发给朋友吧。",
  wasPublished: "完全相同的关卡已经发布过了，这是它的链接。",
  staysUnlisted: "它和上一个版本一样处于下架状态，可以在作品页面重新上架。",
  openPage: "打开作品页面",

  refusals: {
    publishingOff: "服务器的主机关闭了发布功能。你仍然可以下载草稿，或者和朋友一起玩。",
    tooBig: "对这个服务器来说太大了。请缩短注释，或者用更少的步数通关。",
    badLevel: "服务器读不了这个关卡。请查看“问题”，或者刷新页面。",
    noReplay: NO_PROOF,
    badReplay: NO_PROOF,
    otherCave: NO_PROOF,
    otherSeed: NO_PROOF,
    unfair: NO_PROOF,
    wrongTeam: NO_PROOF,
    notWon: NO_PROOF,
    tooLong: "服务器验证这次通关用时太久。请更快通关，或者把关卡改小。",
    barredName: "主机禁用了这个作者名，请换一个。",
    notYours: "上一个版本不是从这个浏览器发布的。取消勾选，就能单独发布这一个。",
    removed: "主机已移除这个关卡或它的上一个版本。",
    tooManyCaves: "你的地址最近发布得太多了，请稍后再试。",
    galleryFull: "这个服务器放不下更多作品了，需要主机腾出空间。",
  },
};
