// Why an estimate is what it is: the kinds of reason, and their words.

/** One coordinate of a cell. `{ dimension: "user" }` is the asker; an item's value is its label. */
export interface Coordinate {
  readonly dimension: string;
  readonly attribute?: string;
  readonly value?: string;
}

export type EstimateCause =
  | { readonly kind: "average" }
  /** What cells with all these coordinates share. `slopes` names the attributes or contexts that it varies with. */
  | { readonly kind: "effect"; readonly of: readonly Coordinate[]; readonly slopes?: readonly Coordinate[] }
  /** Latent factors. */
  | { readonly kind: "taste" }
  /** The parts too slight to list. */
  | { readonly kind: "rest" }
  | { readonly kind: "clamped" };

function wordCoordinate({ dimension, attribute, value }: Coordinate): string {
  if (dimension === "user" && !attribute) return "you";
  if (dimension === "item" && !attribute) return value ?? "this item";
  const name = `${dimension === "user" ? "your " : ""}${attribute ?? dimension}`;
  return value === undefined ? name : `${name} is ${value}`;
}

function wordEffect(of: readonly Coordinate[], slopes: readonly Coordinate[] = []): string {
  const words = of.map(wordCoordinate);
  if (slopes.length > 0) return [...words, `by ${slopes.map(wordCoordinate).join(" and ")}`].join(", ");
  const alone = of.length === 1 && !of[0].attribute && of[0].dimension;
  if (alone === "user") return "how you tend to rate";
  return alone === "item" ? `how ${words[0]} tends to be rated` : words.join(", ");
}

export const ESTIMATE_WORDS: {
  readonly [K in EstimateCause["kind"]]: (cause: Extract<EstimateCause, { kind: K }>) => string;
} = {
  average: () => "the average rating",
  effect: ({ of, slopes }) => wordEffect(of, slopes),
  taste: () => "how well it suits your taste",
  rest: () => "everything else",
  clamped: () => "kept within the rating scale",
};
