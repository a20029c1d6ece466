import type { games as english } from "../en/games.ts";

export const games: typeof english = {
  games: {
    cave: { title: "洞穴", picture: "洞穴", pick: "选择洞穴", next: "下一个洞穴", again: "重来", player: "矿工" },
    maze: { title: "迷宫", picture: "迷宫", pick: "选择迷宫", next: "下一个迷宫", again: "重来", player: "玩家" },
    well: { title: "深井", picture: "深井", pick: "选择深井", next: "下一口井", again: "再玩一次", player: "玩家" },
  },
};
