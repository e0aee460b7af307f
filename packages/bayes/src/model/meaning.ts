import { ALL, ANY_CONTEXT, parseTerm, SITUATION } from "../terms/term";

const WORDS = new Map([
  ["user", "the user"],
  ["item", "the item"],
  ["factors of user", "the user's taste"],
  ["factors of item", "the item's appeal"],
  [SITUATION, "the whole situation"],
  [ANY_CONTEXT, "whether any context is given"],
]);

const inWords = (name: string) =>
  WORDS.get(name) ?? name.replace(/^user\./, "the user's ").replace(/(^| )[^. ]+\.(?=.)/, "$1");

/** A source of variance in plain words: `item.genres | companion` is "genres, by companion". */
export function meaningOf(source: string): string {
  if (source === "factors") return "personal taste";
  if (source === "noise") return "what nothing explains";
  // A column's own name may hold the marks of a formula.
  if (/\|.*\||(^|[|:+])\s*($|[|:+])/.test(source)) return source;
  const { by, features } = parseTerm(source);
  const [first, ...others] = [...features.flat(), ...by.filter((key) => key !== ALL)].map(inWords);
  return others.length > 0 ? `${first}, by ${others.join(" and ")}` : (first ?? "the average");
}
