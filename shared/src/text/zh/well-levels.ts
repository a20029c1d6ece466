export const wellLevels = {
  "The well": "深井",
  Bottomless: "无底洞",
  "Fill a row to clear it. Four at once score 16, and every ten rows the pieces fall faster.":
    "填满一行就能消除。一次消四行得 16 分，每消十行，方块就落得更快。",
  "Forty rows": "四十行",
  "Clear 40 rows as fast as you can. The shadow shows where a hard drop will land.":
    "尽快消除 40 行。影子标出了方块直落后的位置。",
  Rubble: "碎石堆",
  "Loose stones": "松动的石块",
  "Clear every row that has rubble in it. Fill the gaps from the top down.":
    "消除所有带碎石的行。从上往下，逐个填上缺口。",
  "Cave-in": "塌方",
  "Look at the row below before you build: whatever covers its gap must be cleared again.":
    "先看看下一行再动手：盖住缺口的方块，还得再消掉。",
  "Rock bottom": "一挖到底",
  "Eleven rows deep, with little room above. Keep the stack low, and the next gap open.":
    "碎石有十一行深，上面空间不多。尽量堆低，别堵住下一个缺口。",
};
