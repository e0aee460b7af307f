import type { Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { type Dataset, ITEM, type NumberAttribute } from "@ctxrec/data";
import { countTo } from "@ctxrec/data/internal";
import { createRandom, deriveSeed, likedLabels, likedThresholds, rowDraws } from "@ctxrec/stats";
import { mix, pairsRepeat } from "@ctxrec/stats/internal";
import type { Feature } from "../features/feature";
import { featuresOf, type Layout, layoutOf } from "../features/feature-sets";
import { outOfFold } from "../features/out-of-fold";
import { PAIR_FEATURES } from "../features/pairs";
import { prepareExamples } from "../learner/grow-rule";
import { rowSet } from "../learner/row-set";
import type { RipperOptions } from "../options";
import { chooseRules } from "./choose-rules";
import { omissionTests, partialRules } from "./partial-rules";
import type { RuleSet } from "./rule-set";

/** One example in this many is kept for validation. */
const VALIDATE_EVERY = 4;
/** The examples behind the rules for new items, shared evenly among the items. */
const NEW_ITEM_EXAMPLES = 20_000;
/** Known pairs get rules of their own when this share of the rows repeat a pair. Set by hand. */
const MIN_REPEATS = 0.2;

/** One set of rules for each kind of question that has different evidence. A test's column is its feature's position. */
export type RuleSets = {
  readonly main: RuleSet;
  /** For an item that nobody has rated. */
  readonly newItem?: RuleSet;
  /** For an item that the user has rated in another situation. */
  readonly knownPair?: RuleSet;
};

export type Learned = { readonly layout: Layout; readonly sets: RuleSets };

/** Parts the given examples by label, and by a hash of their key. */
function splitBy(keys: Int32Array, among: Int32Array, labels: Int32Array, seed: number) {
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
  const shuffled = createRandom(seed).shuffle(countTo(items.length));
  return shuffled.filter((row) => room[items[row]]-- > 0);
}

/** Makes examples once, for any number of rule sets. With `keepPairs`, each asks about an item new to its user. */
async function prepareFit(
  data: Dataset,
  features: readonly Feature[],
  options: RipperOptions,
  keepPairs: boolean,
  run: Run,
) {
  const { likedShare, negativeTests } = options;
  const draws = rowDraws(data, { seed: deriveSeed(run.seed, "rules"), keepPairs });
  const share = Math.min(1, options.maxExamples / data.size);
  // The features that are left out come last, so the others keep their positions.
  const taught = features.filter((feature) => !feature.omitted && !(keepPairs && PAIR_FEATURES.includes(feature)));
  const { rows, columns } = await outOfFold(taught, data, { draws, share, likedShare }, run.tick);
  const liked = likedLabels(likedThresholds(data, likedShare), data, data.ratings);
  const labels = rows.map((row) => liked[row]);
  const examplesWith = (usable: (feature: Feature) => boolean) =>
    prepareExamples(
      rows.length,
      columns.map((column, k) => (usable(features[k]) ? column : null)),
      negativeTests,
    );
  const plain = options.features === "contextual" ? examplesWith((feature) => feature.plain === true) : undefined;

  const omissions = omissionTests(data, features);
  const hashes = rows.map((row) => draws[row] * 2 ** 32);
  const redundancy = Math.max(1, rows.length / (new Set(hashes).size || 1));

  /** Examples with the same key stay on one side of the validation split. */
  async function choose(step: Run, among: Int32Array, keys = hashes, usable = (_: Feature) => true) {
    const split = { ...splitBy(keys, among, labels, run.seed), redundancy };
    const problem = { examples: examplesWith(usable), plain, split };
    const set = await chooseRules(problem, options, step);
    return { ...set, partial: partialRules(problem, set, features, omissions) };
  }
  return { rows, columns, choose };
}

async function fitNewPairs(
  data: Dataset,
  features: readonly Feature[],
  options: RipperOptions,
  run: Run,
): Promise<RuleSets> {
  const { rows, choose } = await prepareFit(data, features, options, true, stepOf(run, 0, 0.2));
  const main = await choose(stepOf(run, 0.2, 0.8), countTo(rows.length));
  if (options.features === "collaborative" || data.space.dimensions[ITEM].attributes.length === 0) return { main };
  const items = rows.map((row) => data.codes[ITEM][row]);
  const among = fewPerItem(items, data.space.dimensions[ITEM].members.length, run.seed);
  return { main, newItem: await choose(stepOf(run, 0.8, 1), among, items, ({ ratingsOf }) => ratingsOf !== ITEM) };
}

async function fitKnownPairs(
  data: Dataset,
  features: readonly Feature[],
  options: RipperOptions,
  run: Run,
): Promise<RuleSet> {
  const { rows, columns, choose } = await prepareFit(data, features, options, false, stepOf(run, 0, 0.2));
  const { numbers } = columns[features.indexOf(PAIR_FEATURES[0])].values as NumberAttribute;
  return choose(
    stepOf(run, 0.2, 1),
    countTo(rows.length).filter((row) => !Number.isNaN(numbers[row])),
  );
}

export async function fitRules(data: Dataset, options: RipperOptions, run: Run): Promise<Learned> {
  const layout = layoutOf(data.space);
  const features = featuresOf(options.features, data.space, layout);
  const repeats = options.features === "contextual" && pairsRepeat(data, MIN_REPEATS);
  const sets = await fitNewPairs(data, features, options, stepOf(run, 0, repeats ? 0.6 : 1));
  if (!repeats) return { layout, sets };
  return { layout, sets: { ...sets, knownPair: await fitKnownPairs(data, features, options, stepOf(run, 0.6, 1)) } };
}
