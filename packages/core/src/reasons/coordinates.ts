// The parts of a cell, as a person would name them.

/** One coordinate of a cell. `{ dimension: "user" }` is the asker; an item's value is its label. */
export interface Coordinate {
  readonly dimension: string;
  readonly attribute?: string;
  /** Absent, it is the cell's own value, whatever that is. */
  readonly value?: string;
}

export const listed = (parts: readonly string[]): string => new Intl.ListFormat("en").format(parts);

/** `travelGoal` and `travel_goal` are "travel goal". */
const spoken = (name: string) =>
  name.replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (letter) => ` ${letter.toLowerCase()}`).replaceAll("_", " ");

/** Values that name their own dimension, each with the word that goes before it. */
const PREPOSITIONS: readonly (readonly [RegExp, string])[] = [
  [/^(weekend|weekday|workday|(mon|tues|wednes|thurs|fri|satur|sun)day)$/i, "on a "],
  [/^(morning|afternoon|evening)$/i, "in the "],
  [/^(night|noon|home|work|school)$/i, "at "],
  [/^(cinema|theatre|theater|office|gym|beach)$/i, "at the "],
  [/^(spring|summer|autumn|winter|[a-z]{3}-(feb|may|aug|nov))$/i, "in "],
  [/^(kids|children|friends|family|colleagues|parents)$/i, "with "],
  [/^(partner|friend|spouse)$/i, "with a "],
  [/^alone$/i, "when "],
  [/^with /i, ""],
];

function wordContext({ dimension, attribute, value }: Coordinate): string {
  const name = spoken(attribute ?? dimension);
  if (value === undefined) return `for this ${name}`;
  const preposition = PREPOSITIONS.find(([pattern]) => pattern.test(value))?.[1];
  return preposition === undefined ? `when the ${name} is ${value}` : `${preposition}${value}`;
}

/** " with kids on a weekend", with its leading space, or nothing if the coordinates hold no context. */
export const wordContexts = (of: readonly Coordinate[]): string =>
  of
    .filter(({ dimension }) => dimension !== "user" && dimension !== "item")
    .map((context) => ` ${wordContext(context)}`)
    .sort((a, b) => Number(a.startsWith(" when the")) - Number(b.startsWith(" when the")))
    .join("");

/** Attributes whose values can stand before a noun: "Romance items". */
const KINDS = /^(genres?|categor(y|ies)|types?|kinds?|styles?|cuisines?|brands?)$/i;

/** "Up", "Romance items", "items whose director is Varda". Undefined if the coordinates say nothing of the item. */
export function wordItems(of: readonly Coordinate[]): { words: string; plural: boolean } | undefined {
  const own = of.filter(({ dimension }) => dimension === "item");
  const itself = own.find(({ attribute }) => !attribute);
  if (itself) return { words: itself.value ?? "this item", plural: false };
  if (own.length === 0) return undefined;
  const kinds = own.filter(({ attribute = "", value }) => value !== undefined && KINDS.test(attribute));
  const clauses = own
    .filter((coordinate) => !kinds.includes(coordinate))
    .map(({ attribute = "", value }) =>
      value === undefined ? `with the same ${spoken(attribute)}` : `whose ${spoken(attribute)} is ${value}`,
    );
  return { words: [...kinds.map(({ value }) => value), "items", listed(clauses)].join(" ").trim(), plural: true };
}

/** "you", "people of your age". Undefined if the coordinates say nothing of the user. */
export function wordUsers(of: readonly Coordinate[]): string | undefined {
  const own = of.filter(({ dimension }) => dimension === "user");
  if (own.length === 0) return undefined;
  const names = own.map(({ attribute }) => spoken(attribute ?? ""));
  return names.includes("") ? "you" : `people of your ${listed(names)}`;
}
