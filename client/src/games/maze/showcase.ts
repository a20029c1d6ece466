// The round that plays behind the home page. Its work is spread out, since a panel hides the middle.

import type { Demo } from "../../sources/demo.ts";

export const SHOWCASE: Demo = {
  text: `# game=maze name="The Long Garden" theme=hedge speed=5 ghost_speed=11 players=4 seed=34
#################################
#P......#...............#......2#
#.##.##.#.###.#####.###.#.##.##.#
#.##....O...#.......#...O....##.#
#....##.###.#.##.##.#.###.##....#
###.###...#...#G H#...#...###.###
#.....###.###.#.#.#.###.###.....#
#.###...#...............#...###.#
#.#####.#.##.#######.##.#.#####.#
T....G....##.........##....H....T
#.#####.#.##.#######.##.#.#####.#
#.###...#...............#...###.#
#.....###.###.#.#.#.###.###.....#
###.###...#...#G G#...#...###.###
#....##.###.#.##.##.#.###.##....#
#.##....O...#.......#...O....##.#
#.##.##.#.###.#####.###.#.##.##.#
#3......#...............#......4#
#################################
`,
  moves: [
    "..rrrrrrddllluddlddlldddllllruuulluuluuurrlllllddrrrdrddlldllddddrrdrrddldddrrllllluulllluullddlllllluullddllllllludddlrrrruu",
    "....dddlllulllllllddllddrrrruurruurrruurrrllrllllrrdudddullllluullllllllllllllddrrddrrddrrrrrluuluurrrduudllllllddddlllluullu",
    "......uuurruulluuullllllllllruurrurruuluuulllddllrrrrrdrddlldllddddrrlluulludddlllllldulldullllruuuullrrruuuuddddlllluulluuuu",
    "........uuulluurruuullllllllddddrrddddrrruuudlllllddlllluuuuuuruuudllllllllddrddddddrrrrrruullludlllddlllluullddllludllluuurr",
  ],
};
