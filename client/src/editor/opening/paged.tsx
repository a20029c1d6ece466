import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../text.ts";

const ITEMS_AT_A_TIME = 60;

interface PagedProps<Item> {
  class: string;
  items: readonly Item[];
  children: (item: Item, index: number) => ComponentChildren;
}

/** A list that may hold thousands, and shows more when it is asked. */
export function Paged<Item>({ class: name, items, children }: PagedProps<Item>): JSX.Element {
  const [count, setCount] = useState(ITEMS_AT_A_TIME);
  return (
    <>
      <ul class={name}>
        {items.slice(0, count).map((item, index) => (
          <li key={index}>{children(item, index)}</li>
        ))}
      </ul>
      {items.length > count && (
        <button type="button" class="plain" onClick={() => setCount(count + ITEMS_AT_A_TIME)}>
          {text.picker.more(items.length - count)}
        </button>
      )}
    </>
  );
}
