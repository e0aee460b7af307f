// The ways of asking for lists.
import { type Cells, createEncoder, InputError, ITEM, type Rows, type Schema, UNKNOWN, USER } from "@ctxrec/data";
import { checkOptions, toText } from "@ctxrec/data/internal";
import type { Registry } from "../plugin/registry";
import type { Fitted } from "../recommender/fitted";
import { type Question, questionAt, questionOf, questionsOf } from "../recommender/questions";
import type { Query } from "../recommender/schemas";
import { listable } from "./filters/eligible";
import { type ListQuery, listQuerySchema, type RecommendOptions } from "./options";
import { planLists } from "./plan";
import type { List } from "./results";
import type { ListSource } from "./source";

function askersIn({ fitted, encoder }: ListSource, query: ListQuery): Question[] {
  if (typeof query !== "object" || query === null || !("users" in query)) return [questionOf(fitted, encoder, query)];
  const { users, ...shared } = query;
  checkOptions("query", listQuerySchema, { users });
  if (!users) return [questionOf(fitted, encoder, shared)];
  if (toText(shared.user) !== "" || shared.ratings?.length)
    throw new InputError("a group's query takes no user or ratings of its own, since they would be nobody's");
  return [...new Set(users.map(toText))].map((user) => questionOf(fitted, encoder, { ...shared, user }));
}

export const recommendOne = <Name extends string>(
  source: ListSource,
  query: ListQuery,
  options: RecommendOptions,
): List<Name> => planLists<Name>(source, options).list(askersIn(source, query));

/** Many lists, each made when it is asked for, in any order. */
export interface ListBatch<Entry> {
  readonly size: number;
  at(position: number): Entry;
}

export function batchForTable<Name extends string>(
  source: ListSource,
  rows: Rows,
  { schema, ...options }: RecommendOptions & { readonly schema?: Schema },
): ListBatch<List<Name>> {
  const plan = planLists<Name>(source, options);
  const { fitted, cells, unknownAt } = questionsOf(source.fitted, source.encoder, rows, schema);
  return { size: cells.size, at: (row) => plan.list([questionAt(fitted, cells, row, unknownAt(row))]) };
}

export function batchForAll<Name extends string>(
  source: ListSource,
  query: Pick<Query, "item" | "context">,
  options: RecommendOptions,
): ListBatch<List<Name> & { readonly user: string }> {
  const { fitted, encoder } = source;
  const plan = planLists<Name>(source, options);
  const question = questionOf(fitted, encoder, query);
  if (question.gives(USER)) throw new InputError("lists for all users take a query with no user and no ratings");
  const { name, members } = fitted.space.dimensions[USER];
  const codes = listable(fitted, USER);
  function at(position: number) {
    const code = codes[position];
    const user = members[code];
    const unrated = fitted.tallies[USER].counts.at(code) === 0 ? [{ dimension: name, value: user }] : [];
    question.cells.codes[USER][0] = code;
    return { user, ...plan.list([{ ...question, unknown: [...unrated, ...question.unknown] }]) };
  }
  return { size: codes.length, at };
}

export function* listsIn<Entry>({ size, at }: ListBatch<Entry>, from = 0, to = size): Generator<Entry> {
  for (let position = from; position < Math.min(to, size); position++) yield at(position);
}

/** The codes of the items that `recommend` would list for each question. The questions' own items are ignored. */
export function* listItems(
  fitted: Fitted,
  questions: Cells,
  options: Omit<RecommendOptions, "target"> = {},
  registry?: Registry,
): Generator<number[]> {
  const plan = planLists({ fitted, encoder: createEncoder(fitted.space), registry }, options);
  const cells = { ...questions, codes: questions.codes.with(ITEM, new Int32Array(questions.size).fill(UNKNOWN)) };
  for (let row = 0; row < cells.size; row++) yield plan.codes([questionAt(fitted, cells, row, [])]);
}
