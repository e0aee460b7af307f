import type { Dialect } from "./header";

const GENRES_100K =
  "unknown Action Adventure Animation Children's Comedy Crime Documentary Drama Fantasy Film-Noir Horror Musical Mystery Romance Sci-Fi Thriller War Western";

/** The attribute files of MovieLens, which have no header. Their delimiter and width tell them apart. */
const MOVIELENS: readonly (readonly [delimiter: string, names: string])[] = [
  ["|", `item title released video_released url ${GENRES_100K}`],
  ["|", "user age gender occupation zip"],
  ["::", "item title genres"],
  ["::", "user gender age occupation_code zip"],
];

/** Names for the columns of a file without a header. Ratings stand in the order that MovieLens made usual. */
export function assumedNames({ delimiter, width, first }: Dialect, attributes: boolean): string[] {
  const isTime = (cell = "") => /^\d{9}|^\d+[-/.]\d+[-/.]\d/.test(cell);
  const rated = !isTime(first[2]) && !/^[a-z]/i.test(first[2] ?? "");
  const ratings = [
    "user",
    "item",
    ...(rated ? ["rating"] : []),
    ...(isTime(first[rated ? 3 : 2]) ? ["timestamp"] : []),
  ];
  const known = MOVIELENS.find(([mark, names]) => mark === delimiter && names.split(" ").length === width);
  const names = attributes ? (known?.[1].split(" ") ?? ["id"]) : ratings;
  return Array.from({ length: width }, (_, k) => names[k] ?? `column ${k + 1}`);
}
