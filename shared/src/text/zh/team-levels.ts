export const teamLevels = {
  Topsoil: "表土层",
  "The old works": "旧矿场",
  "Living rock": "活岩层",
  "After you": "您先请",
  "A door is open while someone stands on its plate. Hold it for a friend, who then holds it for you.":
    "有人站在踏板上，门就开着。先替朋友压住，再让朋友替你压住。",
  "Heave ho": "齐心推石",
  "A heavy boulder takes two. Line up one behind the other, and both hold the key.":
    "巨石要两个人才推得动。一前一后排好，一起按住方向键。",
  "Twin towers": "双子塔",
  "You start apart, and your plates open the other tower’s hatches. Ping when you are ready.":
    "你们分头出发，脚下的踏板开的是对面塔里的门。准备好了就发个信号。",
  Airlock: "双重闸",
  "Two doors, one doorman: step on the timer plate, then run to the other plate while your friend goes through.":
    "两道门，一个看门人：先踩计时踏板，再跑到另一块踏板上，让朋友通过。",
  "Dead weight": "千斤坠",
  "Three doors guard the hoard. Drop a heavy boulder on each plate. The keys are yours to share out.":
    "三道门守着宝藏。往每块踏板上推一块巨石。钥匙怎么分，你们说了算。",
  Bait: "请君入瓮",
  "Below: hold a plate to coax a butterfly into its jar, then step off to shut it in. Above: drop a rock into the jar.":
    "下面的人：踩住踏板把蝴蝶引进罐子，再走开把它关住。上面的人：往罐子里推一块岩石。",
  "The mill": "磨坊",
  "The magic wall lasts 35 seconds, and swallows a rock if its tray is full. One feeds it; one empties the trays.":
    "魔法墙只能用 35 秒，接盘满了它就会吞掉岩石。一人投料，一人清空接盘。",
  Atlas: "擎天柱",
  "You need every diamond, but digging for one in a pillar buries that pillar’s exit. Someone must stay and hold up the last.":
    "每颗钻石都得拿到，可挖了石柱里的钻石，那根柱子的出口就会被埋。得有人留下来顶住最后一根。",
  "Two corks": "两个瓶塞",
  "The flask has two necks, and no rock will reach them. Be the corks: stand in one each until the amoeba turns.":
    "瓶子有两个瓶口，岩石都够不着。自己当瓶塞吧：各站一个瓶口，直到变形虫变成钻石。",
  "Heart of the mountain": "大山之心",
  "Everything you have learnt. Win both keys, meet at the heart, and keep the way out open for each other.":
    "把学到的都用上。拿到两把钥匙，在山心会合，再为彼此守住出路。",
};
