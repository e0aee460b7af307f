import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Attribute, Dataset, Dimension } from "@ctxrec/data";
import { type Cell, csvChunks } from "@ctxrec/io";
import { type Case, dataFor, LISTS, needsLog, QUESTIONS, questionsOn } from "./case";

function cellOf(attribute: Attribute, member: number): Cell {
  if (attribute.type === "category") return attribute.values[attribute.codes[member]];
  if (attribute.type === "label") return attribute.texts[member];
  if (attribute.type !== "set") return attribute.numbers[member];
  const codes = attribute.codes.subarray(attribute.offsets[member], attribute.offsets[member + 1]);
  return Array.from(codes, (code) => attribute.values[code]).join("|");
}

const attributeTable = ({ name, members, attributes }: Dimension) =>
  csvChunks(
    [name, ...attributes.map((attribute) => attribute.name)],
    members.map((id, member) => [id, ...attributes.map((attribute) => cellOf(attribute, member))]),
  );

function* ratingRows({ space, codes, ratings, size }: Dataset): Iterable<Cell[]> {
  for (let row = 0; row < size; row++)
    yield [...space.dimensions.map(({ members }, d) => members[codes[d][row]]), ratings[row]];
}

/** Writes a case's set as CSV files, once for all the estimators that share it. Returns their folder. */
export async function writeSet(given: Case, scratch: string): Promise<string> {
  const folder = join(scratch, `${given.shape}-${given.rows}-${needsLog(given) ? "log" : "ratings"}`);
  if (existsSync(folder)) return folder;
  const data = dataFor(given);
  const { dimensions, implicit } = data.space;
  const names = dimensions.map(({ name }) => name);
  const questions = questionsOn(data, QUESTIONS);
  const rows = questions.map(({ user, item, context }) => [user, item, ...Object.values(context)]);
  const askers = rows.map((row) => row.toSpliced(1, 1));
  const files = {
    "ratings.csv": csvChunks([...names, implicit ? "count" : "rating"], ratingRows(data)),
    "users.csv": attributeTable(dimensions[0]),
    "items.csv": attributeTable(dimensions[1]),
    "questions.csv": csvChunks(names, rows),
    "lists.csv": csvChunks(names.toSpliced(1, 1), askers.slice(0, LISTS)),
    "bulk.csv": csvChunks(names.toSpliced(1, 1), askers),
    "questions.json": JSON.stringify(questions),
  };
  await mkdir(folder);
  for (const [name, contents] of Object.entries(files)) await writeFile(join(folder, name), contents);
  return folder;
}
