// Why an item stands where it does in a list: the kinds of reason, and their words. Items are named by their labels,
// and are always the asker's own.
import { type Coordinate, listed, wordContexts } from "./coordinates";

export type ListCause =
  /** People who chose `items` chose this too, or with `next`, soon afterwards. */
  | { readonly kind: "together"; readonly items: readonly string[]; readonly next?: boolean }
  /** Its attributes or words are like those of `items`. */
  | { readonly kind: "resembles"; readonly items: readonly string[] }
  | { readonly kind: "peers" }
  /** The asker chooses items with these values of an attribute more often than others do, or with `less`, less often. */
  | {
      readonly kind: "affinity";
      readonly attribute: string;
      readonly values: readonly string[];
      readonly less?: boolean;
    }
  /** It is chosen more often at this coordinate, or with `less`, less often. */
  | { readonly kind: "lift"; readonly at: Coordinate; readonly less?: boolean }
  | { readonly kind: "popular"; readonly users: number; readonly coldStart?: boolean }
  | { readonly kind: "trending"; readonly days: number }
  | { readonly kind: "repeat use"; readonly less?: boolean }
  | { readonly kind: "converts" }
  | { readonly kind: "repeat" }
  | { readonly kind: "rejected"; readonly by: "you" | "others" }
  | { readonly kind: "likely" };

const often = (less?: boolean) => (less ? "less often" : "more often");
const PERIODS: Readonly<Record<number, string>> = { 1: "today", 7: "this week" };

const wordLift = (at: Coordinate, less?: boolean) =>
  `chosen ${often(less)}${at.dimension === "user" ? ` by people whose ${at.attribute} is ${at.value}` : wordContexts([at])}`;

export const LIST_WORDS: { readonly [K in ListCause["kind"]]: (cause: Extract<ListCause, { kind: K }>) => string } = {
  together: ({ items, next }) => `often chosen ${next ? "after" : "with"} ${listed(items)}`,
  resembles: ({ items }) => `similar to ${listed(items)}`,
  peers: () => "chosen by people with tastes like yours",
  affinity: ({ attribute, values, less }) => `you ${less ? "seldom" : "often"} choose ${listed(values)} (${attribute})`,
  lift: ({ at, less }) => wordLift(at, less),
  popular: ({ users, coldStart }) =>
    coldStart
      ? "a common first choice"
      : `chosen by ${users.toLocaleString("en")} ${users === 1 ? "person" : "people"}`,
  trending: ({ days }) => `popular ${PERIODS[days] ?? "lately"}`,
  "repeat use": ({ less }) => `people ${less ? "seldom" : "often"} come back to it`,
  converts: () => "people who look at it often take it",
  repeat: () => "you have chosen it before",
  rejected: ({ by }) => (by === "you" ? "you turned it down before" : "others have turned it down"),
  likely: () => "you are likely to enjoy it",
};
