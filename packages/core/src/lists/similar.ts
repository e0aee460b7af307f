import { InputError, ITEM, UNKNOWN, type Unknown, USER } from "@ctxrec/data";
import { blankCells, checkOptions, toText } from "@ctxrec/data/internal";
import { scoredPool } from "./candidates/pool";
import { cut } from "./cut";
import { emptiness } from "./empty";
import { FilterCompiler } from "./filters/conditions";
import { eligibleIn, listable } from "./filters/eligible";
import { type SimilarOptions, type SimilarQuery, similarOptionsSchema, similarQuerySchema } from "./options";
import { planReranking } from "./rerank";
import { type List, labelIn, type Result } from "./results";
import { overlaps, similarities } from "./similarity";
import type { ListSource } from "./source";

/** Reads the options once. The function that it returns lists what is like some members. */
function planSimilar<Name extends string>(source: ListSource, dimension: number, given: SimilarOptions) {
  const { fitted, encoder } = source;
  const settings = checkOptions("similar", similarOptionsSchema, given);
  const { name, members } = fitted.space.dimensions[dimension];
  const compiler = new FilterCompiler(fitted.space, fitted.tallies, encoder);
  const lists = compiler.lists({ name, dimension }, settings);
  const eligible = eligibleIn(fitted, dimension, settings, compiler.where(settings.where, [dimension])[0], lists);
  const rerank = planReranking(source, compiler, settings, dimension === ITEM);

  /** The mean similarity to the seeds, where no opinion counts as 0 unless no seed has one. */
  function keysFor(seeds: readonly number[]): Float64Array {
    const keys = new Float64Array(members.length).fill(Number.NaN);
    for (const seed of seeds) {
      const scores = similarities(fitted, dimension, seed);
      for (const other of eligible.members)
        if (Number.isFinite(scores[other])) keys[other] = (keys[other] || 0) + scores[other] / seeds.length;
    }
    for (const member of [...seeds, ...eligible.denied]) keys[member] = Number.NaN;
    return keys;
  }

  function whyEmpty(seeds: readonly number[]) {
    if (seeds.length === 0) return emptiness("unknown");
    if (settings.n === 0) return emptiness("none-asked");
    if (keysFor(seeds).some(Number.isFinite)) return emptiness("past-end");
    if (!eligible.members.some(eligible.has)) return emptiness("filtered");
    const isPassedOver = (seed: number) =>
      !similarities(fitted, dimension, seed).some(Number.isFinite) &&
      overlaps(fitted, dimension, seed).some((overlap, other) => other !== seed && overlap > 0);
    return emptiness(seeds.every(isPassedOver) ? "not-compared" : "none-similar");
  }

  return (seeds: readonly number[], unrated: readonly Unknown[]): List<Name> => {
    const pool = scoredPool(keysFor(seeds));
    const { ids, keys } = cut(pool, settings, rerank?.(pool, blankCells(fitted.space, 1)));
    const results = Array.from(ids, (other, k) => {
      const label = labelIn(fitted, dimension, other);
      return { [name]: members[other], score: keys[k], ...(label && { label }) } as Result<Name>;
    });
    const unknown = [...unrated, ...compiler.unknown];
    return { results, unknown, ...(results.length === 0 && { empty: whyEmpty(seeds) }) };
  };
}

export function similarTo<Name extends string>(
  source: ListSource,
  query: SimilarQuery,
  options: SimilarOptions,
): List<Name> {
  const { fitted, encoder } = source;
  const { user, item, items } = checkOptions("query", similarQuerySchema, query);
  if ([user, item, items].filter((given) => given !== undefined).length !== 1)
    throw new InputError("give either an item or a user to compare with, or a list of items");
  const dimension = user === undefined ? ITEM : USER;
  const ids = items ?? [user ?? item];
  const codes = ids.map((id) => encoder.member(dimension, id));
  const unrated = ids
    .filter((_, k) => codes[k] === UNKNOWN || fitted.tallies[dimension].counts.at(codes[k]) === 0)
    .map((id) => ({ dimension: fitted.space.dimensions[dimension].name, value: toText(id) }));
  const seeds = [...new Set(codes)].filter((code) => code !== UNKNOWN);
  return planSimilar<Name>(source, dimension, options)(seeds, unrated);
}

/** For each item in turn, those most like it. */
export function* similarAll(source: ListSource, options: SimilarOptions): Generator<List & { readonly item: string }> {
  const listFor = planSimilar<"item">(source, ITEM, options);
  const { members } = source.fitted.space.dimensions[ITEM];
  for (const code of listable(source.fitted, ITEM)) yield { item: members[code], ...listFor([code], []) };
}
