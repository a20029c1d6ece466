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
  "In the balance": "天平",
  "A plate holds its doors open while something stands on it. You cannot be in two places, so push or drop a rock there.":
    "踏板上压着东西，门就一直开着。你分身乏术，那就推一块或落一块岩石上去。",
  "Skeleton key": "万能钥匙",
  "A key opens every lock of its colour. You carry one at a time, so finish with it first, or let a friend bring the next.":
    "一把钥匙能开所有同色的锁。一次只能带一把，用完再换，或者让朋友带上另一把。",
  "Alarm clock": "闹钟",
  "Step off a timer plate and its doors stay open for four seconds. Plan your way and run for it, or let a friend stay on the plate.":
    "离开定时踏板后，门还会开四秒。看好路线再冲，或者让朋友留在踏板上。",
  "Paper lanterns": "纸灯笼",
  "A firefly follows the wall on its left, even into your tunnels, and explodes beside you. Let it pass, then dash straight across.":
    "萤火虫贴着它左边的墙飞，连你挖的隧道也会钻，一挨着你就爆炸。等它飞过，再笔直冲过去。",
  Demolition: "爆破",
  "Only a blast breaks brick. Dig out the earth under a rock while the firefly is far below, and stand clear. Then try the plates.":
    "砖墙只有爆炸才能打开。趁萤火虫远在下面，挖掉岩石下的泥土，然后躲开。再去试试踏板。",
  "Painted lady": "彩蝶",
  "A crushed butterfly bursts into diamonds. In the big wings, dig a shaft down to its path, run back up under a rock, and step aside as it follows.":
    "蝴蝶被砸中会炸成钻石。在大翅膀里，向下挖一条竖井通到它的路线，跑回岩石下面，等它追来就闪到一旁。",
  Windmill: "风车磨坊",
  "The magic wall grinds falling rocks into diamonds for 25 seconds from the first. Dig out the earth under it beforehand, or it keeps them.":
    "从第一块岩石落下算起，魔法墙会在 25 秒内把岩石磨成钻石。先挖空墙下的泥土，否则岩石会被吞掉。",
  Hourglass: "沙漏",
  "Whatever rests on slime seeps through, if there is room below. Dig the neck clear, stand aside, and find the plates that refill the glass.":
    "只要下面有空位，黏液上的东西就会渗下来。挖通瓶颈，站到一旁，再去找给沙漏加料的踏板。",
  "Put a cork in it": "塞住瓶口",
  "Amoeba turns to diamonds once none of it can grow. Stop all four necks, with rocks or with diggers, before it boils over in about 45 seconds.":
    "变形虫全都无处可长时就会变成钻石。它大约 45 秒后就会溢出，赶在那之前用岩石或身体堵住四个瓶口。",
  "Bridge builder": "架桥人",
  "These walls grow into any gap in their line. Dig beside one to bridge a gorge for a rock, or to shut the fireflies away.":
    "这些墙会沿着自己的方向长进空位。挖开它旁边的泥土，就能为岩石架桥，或者把萤火虫关在另一边。",
  "The deep": "深渊",
  "Hot pursuit": "穷追不舍",
  "Chasers dig, and they are coming. Split up, keep moving, and let the rocks do the fighting.":
    "追击怪会挖土，它们来了。分头行动，别停下，让岩石替你战斗。",
  "Doll's house": "娃娃屋",
  "In 40 seconds the fireflies get out, and one touch on a doll fells everyone. Block each corridor, then feed the dolls from the plates.":
    "40 秒后萤火虫就会出来，只要碰到一个娃娃，全队都会倒下。堵住每条走廊，再踩踏板给娃娃喂钻石。",
  "Crossed bearings": "交叉定位",
  "The exit looks just like steel. Two arrows point at it: find the cross where their lines meet, and walk in.":
    "出口看起来和钢墙一模一样。两个箭头都指着它：找到两条线交会处的十字，走进去。",
  "The crown": "王冠",
  "Each point of the crown guards a key: blast for one, weigh down a plate for the next, and race for the last. The mill and the butterflies make up the quota.":
    "王冠的每个尖角都守着一把钥匙：一把靠爆破，一把靠压住踏板，一把靠赛跑。魔法墙和蝴蝶能帮你凑够钻石。",
};
