import { type Estimator, estimators } from "@ctxrec/core";
import { withOptions } from "@ctxrec/core/internal";
import { InputError, isInputError } from "@ctxrec/data";
import { counted } from "@ctxrec/data/internal";
import { type Point, type SearchSpace, type Tuning, tune } from "@ctxrec/evaluate";
import { rounded, searchSpaceOf } from "@ctxrec/evaluate/internal";
import { parseJson } from "@ctxrec/io/internal";
import type { Command } from "commander";
import { withExecutor } from "../evaluation/executor";
import {
  addExperimentFlags,
  type ExperimentFlags,
  experimentOf,
  listsOf,
  loadFullRegistry,
} from "../evaluation/experiment";
import { readSplits } from "../evaluation/splits";
import {
  addEstimatorFlags,
  defaultMethod,
  type EstimatorFlags,
  methodSpec,
  parseValue,
  resolveMethod,
} from "../flags/estimator";
import { integer, type Pair, pairs } from "../flags/values";
import { addJsonFlag, printJson, printText } from "../output/print";
import { formatTable } from "../output/table";
import { note } from "../output/terminal";
import { pluginUrls } from "../plugins";

interface Flags extends ExperimentFlags, EstimatorFlags {
  try?: Pair[];
  trials?: number;
  json?: boolean;
}

type Build = (point: Point) => Estimator;

const USUAL_TRIALS = 20;
const ROWS_SHOWN = 20;

function accepts(build: Build, point: Point): boolean {
  try {
    return Boolean(build(point));
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

/** `10,30,100`, a JSON list, or `1..100`. A range is of whole numbers if the option takes no others. */
function valuesOf([path, text]: Pair, build: Build): SearchSpace[string] {
  const source = `--try ${path}`;
  if (text.trimStart().startsWith("[")) return parseJson(text, source) as unknown[];
  const [min, max] = text.split("..").map((end) => parseValue(end, source));
  if (typeof min !== "number" || typeof max !== "number")
    return text.split(",").map((value) => parseValue(value.trim(), source));
  const whole = Number.isInteger(min) && Number.isInteger(max);
  return { min, max, integer: whole && !accepts(build, { [path]: min + 0.5 }) };
}

function summaryOf({ candidates, by, inner, heldOut }: Tuning, paths: readonly string[]): string {
  const cell = (value: unknown) => (typeof value === "object" ? JSON.stringify(value) : String(value ?? "(as given)"));
  const rows = candidates
    .slice(0, ROWS_SHOWN)
    .map(({ point, value }) => [...paths.map((path) => cell(point[path])), value]);
  const faults = candidates.flatMap(({ point, error }) => (error ? [`${JSON.stringify(point)} failed: ${error}`] : []));
  const [best, given] = [heldOut.best, heldOut.given].map((value) => (value === null ? "none" : rounded(value)));
  const against = heldOut.gain
    ? `against ${given} as given: ${heldOut.gain.significant ? "a clear gain" : "no clear gain"}`
    : "and nothing beat the options as given";
  return [
    `Tried ${counted(candidates.length, "setting")} on inner folds. ${inner.method} ${inner.question}\n`,
    `${formatTable([...paths, by], rows)}\n`,
    ...faults,
    `On ${counted(heldOut.rows, "row")} held out of the search, the best has ${by} ${best}, ${against}.`,
  ].join("\n");
}

async function run(path: string | undefined, flags: Flags): Promise<void> {
  const plugins = await pluginUrls(flags);
  const registry = await loadFullRegistry(plugins);
  const experiment = experimentOf(flags, registry);
  const { data, chosen = [], usual } = await readSplits(path, flags, registry);
  const lists = await listsOf(flags, data, registry);
  const { estimator: given, ranker } =
    flags.estimator === undefined
      ? defaultMethod(registry, data.space, flags)
      : resolveMethod(registry, flags.estimator, flags);
  const build: Build = (point) =>
    registry.resolve(estimators, withOptions(registry, given.toJSON(), Object.entries(point)));

  const fixed = new Set(flags.set?.map(([name]) => name));
  const over = Object.fromEntries(
    flags.try?.map((pair) => [pair[0], valuesOf(pair, build)]) ??
      Object.entries(searchSpaceOf(given, registry)).filter(([name]) => !fixed.has(name)),
  );
  const { use } = given.toJSON();
  if (Object.keys(over).length === 0)
    throw new InputError(
      `${use} declares no options to tune. Name some with --try; "ctxrec plugins ${use}" lists them.`,
    );

  // Given folds or a test file say what to hold out. A named split says that, and how to split the rest.
  const [named, ...extra] = chosen.slice(0, flags.split?.length ?? 0);
  const fixedRows = chosen.slice(flags.split?.length ?? 0);
  if (extra.length > 0 || fixedRows.length > 1) throw new InputError("tune takes one --split and one column of folds");
  const inner = named ?? usual().at(-1);
  const trials = flags.trials ?? (flags.try ? undefined : USUAL_TRIALS);
  const tuning = await withExecutor("Tuning", { data, plugins, flags }, (running) =>
    tune(build, data, {
      ...experiment,
      ...lists,
      ...running,
      ranker,
      over,
      trials,
      inner,
      outer: fixedRows[0] ?? inner,
    }),
  );
  note(summaryOf(tuning, Object.keys(over)));
  const best = methodSpec(tuning.best.toJSON(), ranker);
  await (flags.json ? printJson({ ...tuning, best }) : printText(JSON.stringify(best)));
}

export default (command: Command) => {
  addEstimatorFlags(command)
    .option(
      "--try <option=values>",
      "such as k=10,30,100 or base.factors=4..64 (repeatable; default: those that declare a range)",
      pairs,
    )
    .option(
      "--trials <n>",
      "draw this many settings at random (default: the whole grid, or 20 with a range)",
      integer(1),
    );
  addExperimentFlags(command, addJsonFlag).action(run);
};
