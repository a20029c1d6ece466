// The round that plays behind the home page: four players work their way down through rubble.

import type { Demo } from "../../sources/demo.ts";
import { inBeats } from "./beats.ts";

export const SHOWCASE: Demo = inBeats("# game=well rubble=5 rows=99 pace=8 players=4 seed=4", [
  ".urrddddrdrrrrrrD....D...rrdrurrrulllD....ullD...rD..uurrrrUrrrrD....rdrUlllD....rrrllD..UrUD..rruuUruurrrrrrD....uurrrrllD..rD...rrrrD..uuD....UruulllD....rD....rD....UlD..uurD..u",
  "...llllllllllD..uUrrulD..lrrlllrlD....rrrrrrrrrrrrrD....urD..uruuD...UD..urddlllllllllD...UllrrrrrrrlllllllD...ullD....rrrUllD...UrrD....llrD...UlluuuuD..rrD....UrrurD..lD...llD...",
  "..UllllllD..uullluurrrruuD...UllD....rD....rrrrrr...lllllllD....Ur...D..UllulllllurrUllurrrrD....ulD..uD...lrlllllD..UrrrrrullD..urrrrrrrD....rD....rurluD..UD...uurrD..lD...Ulrrrru",
  "....UlllllrrrD....uullluurrrrrD...lD..ulllD...Urr...ull.D..UlllllurrrrrD..UllD..UrrrD...UllllllllddddD..rD...lD..UlllllD..rruUD...uD..llD....uD....urrD...UllD....UD....uurrD....Ull",
]);
