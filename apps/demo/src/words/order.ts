const CYCLES = [
  "monday tuesday wednesday thursday friday saturday sunday",
  "january february march april may june july august september october november december",
  "morning noon afternoon evening night",
  "spring summer autumn fall winter",
].map((names) => names.split(" "));

const collator = new Intl.Collator("en", { numeric: true });

/** A place for each text, if all are numbers, or all are weekdays, months or the like, in full or cut short. */
function placesOf(texts: readonly string[]): number[] | undefined {
  const numbers = texts.map(Number);
  if (numbers.every(Number.isFinite)) return numbers;
  const starts = texts.map((text) => text.toLowerCase().replace(/\.$/, ""));
  return CYCLES.map((cycle) =>
    starts.map((start) => cycle.findIndex((name) => start.length > 1 && name.startsWith(start))),
  ).find((places) => !places.includes(-1));
}

/** As a person would list them: by size, by the calendar, or else by the alphabet. */
export function inNaturalOrder<T>(values: readonly T[], textOf: (value: T) => string): T[] {
  const texts = values.map(textOf);
  const places = placesOf(texts);
  return [...values.keys()]
    .sort((a, b) => (places ? places[a] - places[b] : collator.compare(texts[a], texts[b])))
    .map((k) => values[k]);
}
