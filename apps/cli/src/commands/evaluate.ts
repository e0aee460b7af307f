import { writeFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { InputError } from "@ctxrec/data";
import { type Evaluation, evaluate, metrics, resultRows, type TestPredictions } from "@ctxrec/evaluate";
import type { Command } from "commander";
import { SURVEY } from "ctxrec/internal";
import { version } from "../../package.json";
import { withExecutor } from "../evaluation/executor";
import {
  addExperimentFlags,
  type ExperimentFlags,
  experimentOf,
  listsOf,
  loadFullRegistry,
} from "../evaluation/experiment";
import { writePredictions } from "../evaluation/predictions";
import { readSplits, specOf, splitInputs } from "../evaluation/splits";
import { notesOn, summaryOf } from "../evaluation/summary";
import { allOf, surveyMethods } from "../evaluation/survey";
import { checkOutput } from "../files";
import { addRankerFlag, addSetFlag, resolveMethod } from "../flags/estimator";
import { inputsOf } from "../flags/ratings";
import { type Pair, repeated } from "../flags/values";
import { addOutputFlags, forPeople, type OutputFlags, printJson, printRecords, printText } from "../output/print";
import { note } from "../output/terminal";
import { pluginUrls } from "../plugins";

interface Flags extends ExperimentFlags, OutputFlags {
  estimator?: string[];
  set?: Pair[];
  ranker?: boolean;
  metric?: string[];
  verdict: boolean;
  zTests?: boolean;
  report?: string;
  predictions?: string;
}

async function checkOutputs(path: string | undefined, flags: Flags): Promise<void> {
  const { report, predictions, config, plugin = [] } = flags;
  const inputs = [
    path,
    ...(await inputsOf(flags)),
    ...splitInputs(flags),
    flags.allowFile,
    flags.denyFile,
    config,
    ...plugin,
  ];
  for (const output of [report, predictions]) if (output !== undefined) checkOutput(output, inputs);
  if (report && predictions && resolve(report) === resolve(predictions))
    throw new InputError("--report and --predictions name the same file");
}

async function print(evaluation: Evaluation, flags: Flags): Promise<void> {
  if (forPeople(flags)) await printText(`\n${summaryOf(evaluation, flags.metric !== undefined)}`);
  else {
    await (flags.json ? printJson(evaluation) : printRecords(resultRows(evaluation), flags));
    note(notesOn(evaluation));
  }
  for (const { name, results } of evaluation.splits)
    for (const { estimator, error } of results) if (error) note(`${estimator} failed on the ${name} split: ${error}`);
}

async function run(path: string | undefined, flags: Flags): Promise<void> {
  await checkOutputs(path, flags);
  if (flags.set && !flags.estimator) throw new InputError("--set changes the estimators that -e names; name one");
  const plugins = await pluginUrls(flags);
  const registry = await loadFullRegistry(plugins);
  const named = flags.estimator?.map((given) => resolveMethod(registry, given, flags));
  const predictions: TestPredictions[] = [];
  const options = {
    ...experimentOf(flags, registry),
    metrics:
      flags.metric?.map((text) => registry.resolve(metrics, specOf(text, "--metric"))) ?? allOf(registry, metrics),
    verdict: flags.verdict,
    zTests: flags.zTests,
    onPredictions: flags.predictions ? (more: TestPredictions) => void predictions.push(more) : undefined,
  };
  const { data, chosen, usual } = await readSplits(path, flags, registry);
  const lists = await listsOf(flags, data, registry);
  const judgesLikes = [options.by, ...(flags.metric ? options.metrics : [])].some((metric) => metric?.readsLikes);
  const methods = named ?? surveyMethods(registry, data.space, { ranker: flags.ranker, judgesLikes });
  const splitters = chosen ?? usual(named || data.size < SURVEY.fromRows ? undefined : SURVEY.folds);

  const evaluation = await withExecutor("Evaluating", { data, plugins, flags }, (running) =>
    evaluate(methods, data, { ...options, ...lists, ...running, splitters }),
  );
  // The files come first, since a reader such as `head` may end the process.
  if (flags.predictions) await writePredictions(flags.predictions, predictions, data, flags);
  if (flags.report) {
    const { renderReport } = await import("@ctxrec/report");
    const versions = { ctxrec: version, node: process.versions.node };
    const title = path === "-" ? "Standard input" : path === undefined ? "The store" : basename(path);
    await writeFile(flags.report, renderReport(evaluation, { title, versions }));
  }
  await print(evaluation, flags);
  if (flags.report) note(`Report: ${flags.report}`);
  if (evaluation.splits.every(({ leaderboards }) => leaderboards[0].placings.length === 0)) process.exitCode = 1;
}

export default (command: Command) => {
  command.option("-e, --estimator <name|json>", "a method to compare (repeatable; default: all that apply)", repeated);
  addRankerFlag(addSetFlag(command))
    .option("--report <file>", "write an HTML report")
    .option("--predictions <file>", "write each test row's prediction as CSV")
    .option("--metric <name|json>", "a metric to measure (repeatable; default: all)", repeated)
    .option("--z-tests", "also compare precision and recall by the z-test for two proportions")
    .option("--no-verdict", "skip the fits without context");
  addExperimentFlags(command, addOutputFlags).action(run);
};
