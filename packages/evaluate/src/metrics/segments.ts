import { type Dataset, groupRows, ITEM, levelsOf, USER } from "@ctxrec/data";
import { bandNames, bandOf, codesAt, countCodes, quantileCuts } from "@ctxrec/data/internal";
import type { SegmentResult } from "../results";
import type { SplitPlan } from "../splits/plan";
import { type Cases, metricValue } from "./metric";

const FEWEST_CASES = 30;
const MOST_VALUES = 8;

interface Segmentation {
  readonly name: string;
  readonly values: readonly string[];
  /** For each test row. */
  readonly codes: Int32Array;
}

/** Quarters of the test rows, by how many rows their user or item has in all. */
function activity(name: string, data: Dataset, test: Dataset, dimension: number): Segmentation {
  const counts = countCodes(data.codes[dimension], data.space.dimensions[dimension].members.length);
  const members = test.codes[dimension];
  const cuts = quantileCuts(Float64Array.from(members).map((member) => counts[member])).filter((_, k) => k % 2 === 1);
  return { name, values: bandNames(cuts), codes: members.map((member) => bandOf(cuts, counts[member])) };
}

function segmentationsOf(data: Dataset, { test, knownPairs }: SplitPlan): Segmentation[] {
  const contexts = levelsOf(data.space)
    .filter(
      ({ dimension, attribute }) => dimension > ITEM && (attribute || data.space.dimensions[dimension].type !== "time"),
    )
    .map((level) => ({
      name: level.attribute ? level.name.replace(".", ": ") : level.name,
      values: [...level.values, "(unknown)"],
      codes: codesAt(level, test).codes.map((code) => (code < 0 ? level.values.length : code)),
    }));
  return [
    ...contexts,
    { name: "the item is", values: ["new to the user", "known to the user"], codes: Int32Array.from(knownPairs) },
    activity("how many rows the user has", data, test, USER),
    activity("how many rows the item has", data, test, ITEM),
  ];
}

function breakDown({ values, rows, finish }: Cases, { codes, values: names }: Segmentation) {
  const groups = groupRows(rows ? Int32Array.from(rows).map((row) => codes[row]) : codes, names.length);
  return names.map((_, value) => {
    const own = Float64Array.from(groups.rows.subarray(groups.offsets[value], groups.offsets[value + 1]));
    return { value, cases: own.length, metric: metricValue({ values: own.map((k) => values[k]), finish }) };
  });
}

/** A metric within the largest segments of each context, and by how much is known of the pair, user and item. */
export function segmentResults(data: Dataset, plan: SplitPlan, cases: Cases, contextFree?: Cases): SegmentResult[] {
  return segmentationsOf(data, plan).flatMap((segmentation) => {
    const without = contextFree && breakDown(contextFree, segmentation);
    const largest = breakDown(cases, segmentation)
      .filter((segment) => segment.cases >= FEWEST_CASES)
      .sort((a, b) => b.cases - a.cases)
      .slice(0, MOST_VALUES)
      .sort((a, b) => a.value - b.value);
    if (largest.length < 2) return [];
    return largest.map(({ value, cases, metric }) => ({
      level: segmentation.name,
      value: segmentation.values[value],
      cases,
      metric: metric as number,
      without: without?.[value].metric ?? undefined,
    }));
  });
}
