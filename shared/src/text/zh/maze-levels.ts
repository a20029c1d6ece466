export const mazeLevels = {
  "The gardens": "花园",
  "After dark": "入夜之后",
  Courtyard: "庭院",
  "Eat every coin. A big one turns the ghosts grey for five seconds, and then you can eat them too.":
    "吃光所有金币。大金币能让幽灵变灰五秒，这时你也能吃掉它们。",
  Clover: "四叶草",
  "Ghosts go straight on until they meet a wall. Wait in a side turning and let them pass.":
    "幽灵不撞墙不拐弯。躲进岔路，等它们过去。",
  Underpass: "地下通道",
  "Leave by one side and you come back on the other. So do the ghosts.": "从一边出去，就会从另一边回来。幽灵也一样。",
  Heartbeat: "心跳",
  "One of these ghosts is a hunter: it turns wherever it likes, and it is looking for you.":
    "这些幽灵里有一个是猎手：它想在哪儿拐弯就在哪儿拐弯，而且正在找你。",
  Pinwheel: "纸风车",
  "These ghosts are quick, and the tunnels run both ways. Save a big coin until they are close.":
    "这里的幽灵跑得快，隧道横竖都通。把大金币留到它们靠近时再吃。",
  "Rose window": "玫瑰花窗",
  "Three hunters close in from all sides. Lead them to a big coin, then turn on them.":
    "三个猎手从四面包抄。把它们引到大金币旁，再回头反击。",
};
