/**
 * A seat of the game for each wish, as far as they go round. A number comes with its colour, so each
 * gets the one wished for if the game has it and no earlier wish has taken it, and else the lowest left.
 * Where seats must be filled in some `order`, only its first are given out.
 */
export function seatNumbers(wishes: readonly number[], maxSeats: number, order?: readonly number[]): number[] {
  const granted = wishes.slice(0, maxSeats);
  const all = order?.slice(0, granted.length) ?? Array.from({ length: maxSeats }, (_, seat) => seat);
  const spare = all.filter((seat) => !granted.includes(seat));
  let taken = 0;
  return granted.map((seat, index) => (all.includes(seat) && granted.indexOf(seat) === index ? seat : spare[taken++]));
}
