import { valueKey } from "../../keys";

const MARKS = [
  "na",
  "n/a",
  "n.a.",
  "#n/a",
  "#div/0!",
  "#value!",
  "#ref!",
  "#num!",
  "<na>",
  "null",
  "(null)",
  "nan",
  "nat",
  "\\n",
  "?",
  "-",
  "–",
  "—",
];

/** Whether `NA` stands among codes such as `EU` and `US`, where it is North America or Namibia. */
function naIsCode(texts: readonly string[]): boolean {
  const others = texts.map((text) => text.trim()).filter((text) => text && !MARKS.includes(text.toLowerCase()));
  const codes = others.filter((text) => /^[A-Z]{2,5}$/.test(text) && !/^(YES|NO|TRUE|FALSE|ON|OFF)$/.test(text));
  return codes.some((code) => code.length === 2) && codes.length >= 0.8 * others.length;
}

/** The test for a text that means unknown, in a column with these texts. */
export function missingTest(texts: readonly string[], marks?: readonly string[]): (text: string) => boolean {
  const keys = new Set(["", ...(marks?.map(valueKey) ?? MARKS)]);
  if (!marks && texts.includes("NA") && naIsCode(texts)) keys.delete("na");
  const longest = Math.max(...[...keys].map((key) => key.length));
  return (text) => {
    const trimmed = text.trim();
    return trimmed.length <= longest && keys.has(trimmed.toLowerCase());
  };
}
