import { InputError, type Reading, type Table } from "@ctxrec/data";
import { buildDataset } from "@ctxrec/data/internal";
import { type OpenFile, RATINGS, UNUSED } from "../../files/list";
import { type Fault, faultOf } from "../../words/fault";
import { formFor } from "./forms";
import { type Opened, open, parse } from "./open";
import { columnFor, describedBy, holdsRatings } from "./roles";

/** The list with each file's role and form, and either what the files make or the first fault and its file. */
export interface Outcome<T> {
  readonly files: readonly OpenFile[];
  readonly reading?: T;
  readonly fault?: Fault & { readonly file?: string };
}

type Parsed = Opened & { table: Table };

/** Of the files that claim a role, the latest has it. Among those of one drop, a rating column wins, and then size. */
function settle(opened: readonly Opened[], role: string): Opened | undefined {
  const rates = ({ table }: Opened) => Number(Boolean(table && columnFor(table, "rating")));
  const [holder, ...others] = opened
    .filter((each) => each.role === role && each.file.bytes)
    .sort((a, b) => b.file.drop - a.file.drop || rates(b) - rates(a) || (b.table?.size ?? 0) - (a.table?.size ?? 0));
  for (const other of others) other.role = UNUSED;
  return holder;
}

/** New ratings set aside the tables that came for the old, whose ids could match theirs by chance. */
function settleRatings(opened: readonly Opened[]): Opened | undefined {
  for (const each of opened) if (!each.role && each.table && holdsRatings(each.table, each.file)) each.role = RATINGS;
  const claims = opened.filter(({ role, file }) => role === RATINGS && file.bytes);
  const ratings = settle(opened, RATINGS);
  if (ratings && claims.some(({ file }) => file.drop < ratings.file.drop))
    for (const each of opened) if (each.file.drop < ratings.file.drop) each.role = UNUSED;
  return ratings;
}

/** An attribute table's options are put in the name of its dimension, so that they touch no other file's columns. */
function build(ratings: Parsed, tables: readonly Parsed[]): Reading {
  const { encoding, delimiter, ...schema } = ratings.file.options;
  const [types, ignore] = [{ ...schema.types }, [...(schema.ignore ?? [])]];
  for (const { role = "", file } of tables) {
    const within = (name: string) => `${role.replace(/^(user|item)s$/, "$1")}.${name}`;
    for (const [name, type] of Object.entries(file.options.types ?? {})) types[within(name)] = type;
    ignore.push(...(file.options.ignore ?? []).map(within));
  }
  const { users, items, ...attributes } = Object.fromEntries(tables.map(({ role, table }) => [role, table]));
  return buildDataset(ratings.table, { ...schema, types, ignore, users, items, attributes });
}

async function combine(opened: readonly Opened[], ratings: Parsed): Promise<Reading> {
  const parsed = opened.filter((each): each is Parsed => each !== ratings && each.table !== undefined);
  // Without a header, the columns were named by the role that the file's name suggested.
  if (ratings.table.headerless && !ratings.file.role) ratings.table = await parse(ratings.file, RATINGS);
  const untold = parsed.filter(({ role }) => !role);
  if (untold.length > 0) {
    const { space } = build(ratings, []).data;
    for (const each of untold) each.role = describedBy(each.table, each.file, space) ?? UNUSED;
    for (const { role = UNUSED } of untold) settle(opened, role);
  }
  return build(
    ratings,
    parsed.filter(({ role }) => role !== UNUSED),
  );
}

export async function readFiles(given: readonly OpenFile[]): Promise<Outcome<Reading>> {
  const opened: Opened[] = [];
  for (const file of given) opened.push(...(await open(file)));
  const ratings = settleRatings(opened);
  // Nothing is set aside for a file that cannot be read, so removing it brings back what was open.
  const files = (isRead: boolean) =>
    opened.map(({ file, role, isText, table }) => {
      if (role !== UNUSED) return { ...file, role, form: formFor({ ...file, role }, isText, table) };
      return isRead || !file.role ? { ...file, role, form: {} } : file;
    });
  const faulty = opened.find(({ fault, role }) => fault && role !== UNUSED);
  if (faulty?.fault) return { files: files(false), fault: { ...faulty.fault, file: faulty.file.id } };
  try {
    if (!ratings)
      throw new InputError("None of these files holds ratings or events. Add one that does, or say which it is.");
    const reading = await combine(opened, ratings as Parsed);
    return { files: files(true), reading };
  } catch (error) {
    return { files: files(false), fault: { ...faultOf(error), file: ratings?.file.id } };
  }
}
