import type { ComponentChildren, JSX } from "preact";
import { levelText } from "../../text.ts";
import { adminText } from "./words.ts";

interface CardProps {
  level: string;
  levelName: string;
  /** Those that are empty or false are left out. */
  marks: readonly (string | false)[];
  watch: { readonly address: string; readonly label: string; readonly text?: string };
  end: { readonly text: string; readonly label: string; readonly offer: () => void };
  /** A list item for each player. */
  children: ComponentChildren;
}

/** A room, a run or a cave, with a way to see it and a way to end it. */
export function Card({ level, levelName, marks, watch, end, children }: CardProps): JSX.Element {
  return (
    <li class="admin-card">
      <div class="admin-card-head">
        <h3>
          <bdi>{levelText(levelName, level)}</bdi>
        </h3>
        <a class="button" href={watch.address} target="_blank" rel="noreferrer" aria-label={watch.label}>
          {watch.text ?? adminText().rooms.watch}
        </a>
        <button type="button" class="admin-danger" aria-label={end.label} onClick={end.offer}>
          {end.text}
        </button>
      </div>
      <p class="admin-marks">{marks.map((mark, index) => mark && <span key={index}>{mark}</span>)}</p>
      <ul class="admin-lines">{children}</ul>
    </li>
  );
}
