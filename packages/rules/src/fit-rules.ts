import { type Run, stepOf } from "@ctxrec/core";
import { type Dataset, ITEM } from "@ctxrec/data";
import { codingOf, createRandom, deriveSeed, mix, rowDraws } from "@ctxrec/stats";
import { chooseRules } from "./choose-rules";
import { type Feature, labelsOf } from "./features/feature";
import { featuresOf, type Layout, layoutOf } from "./features/feature-sets";
import { outOfFold } from "./features/out-of-fold";
import { prepareExamples } from "./learner/grow-rule";
import { rowSet } from "./learner/row-set";
import { everyRow } from "./learner/table";
import type { RipperOptions } from "./options";
import type { RuleSet, Split } from "./rule-set";

/** One example in this many is kept for validation. */
const VALIDATE_EVERY = 4;
/** The examples behind the rules for new items, shared evenly among the items. */
const NEW_ITEM_EXAMPLES = 20_000;

/** What a fit learns. A test's column is the position of its feature. */
export type Learned = {
  readonly layout: Layout;
  readonly main: RuleSet;
  /** Rules that need no ratings of the item. There are none unless the features hold its attributes. */
  readonly forNewItems?: RuleSet;
};

/** Parts the given examples by label, and by a hash of their key. */
function splitBy(keys: Int32Array, among: Int32Array, labels: Int32Array, seed: number): Split {
  const sample = (held: boolean) => {
    const rows = among.filter((row) => ((mix(seed, keys[row]) >>> 0) % VALIDATE_EVERY === 0) === held);
    const withLabel = (label: number) =>
      rowSet(
        labels.length,
        rows.filter((row) => labels[row] === label),
      );
    return { positives: withLabel(1), negatives: withLabel(0) };
  };
  return { training: sample(false), validation: sample(true) };
}

/** At most an even share of each item's examples, so that no rule can gain by recognising one much-rated item. */
function fewPerItem(items: Int32Array, count: number, seed: number): Int32Array {
  const room = new Int32Array(count).fill(Math.ceil(NEW_ITEM_EXAMPLES / new Set(items).size));
  const shuffled = createRandom(seed).shuffle(items.map((_, row) => row));
  return shuffled.filter((row) => room[items[row]]-- > 0);
}

export async function fitRules(data: Dataset, options: RipperOptions, run: Run): Promise<Learned> {
  const layout = layoutOf(data.space);
  const features = featuresOf(options.features, data.space, layout);
  const { likedShare, negativeTests } = options;
  // A pair's rows stay together, since a recommendation is of an item that is new to the user.
  const draws = rowDraws(data, { seed: deriveSeed(run.seed, "rules"), keepPairs: true });
  const share = Math.min(1, options.maxExamples / data.size);
  const { rows, columns } = await outOfFold(features, data, { draws, share, likedShare }, stepOf(run, 0, 0.2).tick);
  const liked = labelsOf(data, likedShare);
  const labels = rows.map((row) => liked[row]);
  const examplesWith = (usable: (feature: Feature) => boolean) =>
    prepareExamples(
      rows.length,
      columns.map((column, k) => (usable(features[k]) ? column : null)),
      negativeTests,
    );
  const plain =
    options.features === "contextual" ? examplesWith(({ ratingsOf }) => ratingsOf === undefined) : undefined;

  const byPair = splitBy(
    rows.map((row) => draws[row] * 2 ** 32),
    everyRow(rows.length),
    labels,
    run.seed,
  );
  const main = await chooseRules(
    { examples: examplesWith(() => true), plain, split: byPair },
    options,
    stepOf(run, 0.2, 0.8),
  );
  if (options.features === "collaborative" || data.space.dimensions[ITEM].attributes.length === 0)
    return { layout, main };

  const { codes, count } = codingOf(data, ITEM);
  const items = rows.map((row) => codes[row]);
  const byItem = splitBy(items, fewPerItem(items, count, run.seed), labels, run.seed);
  const examples = examplesWith(({ ratingsOf }) => ratingsOf !== ITEM);
  return {
    layout,
    main,
    forNewItems: await chooseRules({ examples, plain, split: byItem }, options, stepOf(run, 0.8, 1)),
  };
}
