import type { List, Result, Space } from "@ctxrec/core";
import { counted, findByName } from "@ctxrec/data/internal";
import { forPeople, type OutputFlags, printRows } from "./print";
import type { Value } from "./table";
import { note } from "./terminal";
import { watchUnknowns } from "./unknowns";

export type AnyList = List<string> & { readonly user?: string; readonly item?: string };

interface Layout {
  readonly space: Space;
  readonly targets: readonly string[];
  /** True where there is one list, which a person then reads without its number. */
  readonly single: boolean;
  /** How many results come before the first. */
  readonly offset?: number;
}

const hasLabels = ({ space, targets }: Layout) =>
  targets.some((name) => findByName(space.dimensions, name)?.attributes.some(({ type }) => type === "label"));

/** Takes lists up to the first that has a result, which shows what the model gives. */
function peek(lists: Iterable<AnyList>): [first: AnyList | undefined, all: Iterable<AnyList>] {
  const rest = lists[Symbol.iterator]();
  const taken: AnyList[] = [];
  for (let next = rest.next(); !next.done; next = rest.next()) {
    taken.push(next.value);
    if (next.value.results.length > 0) break;
  }
  function* all() {
    yield* taken;
    yield* { [Symbol.iterator]: () => rest };
  }
  return [taken.at(-1), all()];
}

function cellOf(result: Result<string>, name: string): Value {
  if (name === "liked") return Number(result.liked);
  if (name !== "reasons") return result[name];
  return result.reasons?.map(({ user, text }) => (user ? `${user}: ${text}` : text)).join("; ");
}

function tellEmpty(causes: ReadonlyMap<string, number>, single: boolean): void {
  for (const [cause, count] of causes)
    note(`${single ? "The list is" : `${counted(count, "list")} ${count === 1 ? "is" : "are"}`} empty: ${cause}.`);
}

/** Prints `query,rank,TARGETS,score`, then whom or what the list is for, the results' other fields, and `unknown`. */
export async function printLists(
  lists: Iterable<AnyList>,
  layout: Layout,
  flags: OutputFlags,
  later?: AsyncIterable<Iterable<AnyList>>,
): Promise<void> {
  const [first, all] = peek(lists);
  const has = (name: string) => first?.results[0]?.[name] !== undefined;
  const further = [
    ...(hasLabels(layout) ? ["label"] : []),
    ...["low", "high", "liked", "relevance", "reasons"].filter(has),
  ];
  const main = [...layout.targets, "score"];
  const owner = first?.user !== undefined ? ["user"] : first?.item !== undefined ? ["similar_to"] : [];
  const columns = ["query", "rank", ...main, ...owner, ...further, "unknown"];
  const trim = <T>(row: T[]) => (layout.single && forPeople(flags) ? row.slice(1, -1) : row);
  const unknowns = watchUnknowns();
  const empties = new Map<string, number>();
  const firstRank = 1 + (layout.offset ?? 0);

  let query = 0;
  function* rows(part: Iterable<AnyList>): Generator<Value[]> {
    for (const { user, item, results, unknown, empty } of part) {
      const flagged = unknowns.add(unknown);
      if (empty) empties.set(empty.text, (empties.get(empty.text) ?? 0) + 1);
      query++;
      for (const [rank, result] of results.entries()) {
        const row: Value[] = [query, firstRank + rank];
        for (const name of main) row.push(result[name]);
        if (owner.length > 0) row.push(user ?? item);
        for (const name of further) row.push(cellOf(result, name));
        row.push(flagged);
        yield trim(row);
      }
    }
  }
  async function* laterRows() {
    for await (const part of later ?? []) yield rows(part);
  }
  await printRows(trim(columns), rows(all), flags, later && laterRows());
  unknowns.tell();
  tellEmpty(empties, layout.single);
}
