import type { List, Space } from "@ctxrec/core";
import { findByName } from "@ctxrec/data";
import { forPeople, type OutputFlags, printRows, type Value } from "./output";
import { watchUnknowns } from "./unknowns";

export type AnyList = List<string> & { readonly user?: string };

interface Layout {
  readonly space: Space;
  readonly targets: readonly string[];
  /** True where there is one list, which a person then reads without its number. */
  readonly single: boolean;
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

/** Prints `query,rank,TARGETS,score`, then whichever of user, label, low, high and liked apply, then `unknown`. */
export async function printLists(
  lists: Iterable<AnyList>,
  layout: Layout,
  flags: OutputFlags,
  later?: AsyncIterable<Iterable<AnyList>>,
): Promise<void> {
  const [first, all] = peek(lists);
  const has = (name: string) => first?.results[0]?.[name] !== undefined;
  const further = [...(hasLabels(layout) ? ["label"] : []), ...["low", "high", "liked"].filter(has)];
  const main = [...layout.targets, "score"];
  const byUser = first?.user !== undefined;
  const columns = ["query", "rank", ...main, ...(byUser ? ["user"] : []), ...further, "unknown"];
  const trim = <T>(row: T[]) => (layout.single && forPeople(flags) ? row.slice(1, -1) : row);
  const unknowns = watchUnknowns();

  let query = 0;
  function* rows(part: Iterable<AnyList>): Generator<Value[]> {
    for (const { user, results, unknown } of part) {
      const flagged = unknowns.add(unknown);
      query++;
      for (const [rank, result] of results.entries()) {
        const row: Value[] = [query, rank + 1];
        for (const name of main) row.push(result[name]);
        if (byUser) row.push(user);
        for (const name of further) row.push(name === "liked" ? Number(result.liked) : result[name]);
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
}
