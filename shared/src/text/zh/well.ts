import type { well as english } from "../en/well.ts";

export const well: typeof english = {
  well: {
    rows: "行数",
    rubbleRows: "碎石行",
    pace: "速度",
    pieces: "方块",
    controls: "操作",
    goals: {
      endless: "坚持得越久越好",
      rows: (count) => `消除 ${count} 行`,
      rubble: (count) => `挖通 ${count} 行碎石`,
      pace: (pace) => `初始速度 ${pace}`,
    },
    banner: {
      danger: "快堆到顶了，别堵住入口！",
      resized: (columns) => `井现在宽 ${columns} 格。`,
      quickened: (pace) => `速度 ${pace}：方块落得更快了。`,
      four: (points) => `一次消四行，得 ${points} 分！`,
      blocked: (name) => `${name}的方块挡住了。`,
      toGo: (rows) => `还差 ${rows} 行！`,
    },
    titles: {
      gameOver: "游戏结束",
      dugOut: "挖通了！",
      rowsCleared: (count) => `消除了 ${count} 行！`,
    },
    noRoom: "新方块没有地方进来了。",
    noRoomForYou: "你的新方块没有地方进来了。",
    noRoomFor: (name) => `${name}的新方块没有地方进来了。`,
    signals: "点一下格子，告诉队友你的方块要去哪里；也可以用按键发标记和表情。",
    lessons: {
      fill: { title: "填满一行", text: "移动、旋转方块，把它放进空位。填满的行会消除，每消十行，速度就加快一级。" },
      drop: { title: "看准影子", text: "影子标出方块的落点，直落能让它立刻到位。下一个方块就等在井口。" },
      slide: { title: "滑进去", text: "方块落地后，轮廓消失之前还能移动。趁机把它塞到凸起的下面。" },
      four: { title: "一次消四行", text: "一次消一、二、三、四行，分别得 1、4、9、16 分。记得给长条留个缺口。" },
      team: { title: "一起堆", text: "每多一人，井就更宽。下落的方块会互相阻挡，但不会停在半空固定住。" },
      top: { title: "别堆到顶", text: "新方块没有地方进来时，游戏就结束了。" },
    },
  },
};
