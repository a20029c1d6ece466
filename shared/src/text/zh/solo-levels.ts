export const soloLevels = {
  "First light": "第一缕光",
  "Collect enough diamonds and the exit opens. Dig under one and it falls, so mind your head.":
    "集齐钻石，出口就会打开。挖空钻石下面它就会掉下来，当心脑袋。",
  "Heads up": "小心头顶",
  "You can stand under a rock, but one that is falling will crush you. Step aside, never down.":
    "站在岩石下面没事，落下的岩石却会砸死你。往旁边躲，别往下走。",
  "Elbow room": "腾挪之地",
  "Push rocks sideways into the pits. Grab to take what is beside you without moving.":
    "把岩石横着推进坑里。用“抓取”可以原地拿到身边的东西。",
  "Night shift": "夜班",
  "Wanderers keep to open tunnels. Slip past behind them, or drop a rock on them.":
    "游荡怪只走挖通的隧道。从它们身后溜过去，或者用落石砸它们。",
  "The deep": "深渊",
  "Chasers dig, and they are coming. Split up, keep moving, and let the rocks do the fighting.":
    "追击怪会挖土，它们来了。分头行动，别停下，让岩石替你战斗。",
};
