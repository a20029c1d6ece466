// The round that plays behind the home page: four players work their way down through rubble.

import type { Demo } from "../../sources/demo.ts";
import { inBeats } from "./beats.ts";

export const SHOWCASE: Demo = inBeats("# game=well rubble=6 rows=99 pace=5 players=4 seed=25", [
  ".urrrrrlD..ullD..rrUllD....rrdddrrrlllllD....UrrUlurrrD...rurUUrruurUrUrrrrrrrrrD..urrrrrrrrrrrrrrrrrlrD....uD....UrrddUuurD...urrr..D....ulD..rrrrrrrrrllllllllllD...rrD...UllD....urrrrurrrrrllllulllD",
  "...urrrllrrrrulllllululD...UllllllD..rruulD....lllllllD....uUuD...urrdrrrrD...urrrrrdrrrrrrrrrrrD....UrrD...uD..urullllUrrrrrllllllllllllD...rrrrrrrrrrrrD....Urrrrrr.D..UD...UuullD...urD...lllllD...uu",
  "..uurrdllurrrD...urD...urrrrUlllllluUlD....ll...ullllUruurrrrrrD..llllllllllD...urrrrrrrrrD..urrrrrrrD....urrdrdrrD..UrulD...urD...UllrD..rrrrD...urr..D...UlulldddUlllrrD...UD..D..D..UrrD..rrrD..Ullu.",
  "....UlD...urD...UulllllldlD..uD...luUllluuuulllD..lllllllllrllrrD....uD....uull..uddldlddlllllD....UlluluD...ullllllllD....UD....UlD..uuulllllUlluuullllllllD...llllllllD...D....UrrrD....lllllluurlllll",
]);
