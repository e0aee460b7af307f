import { type Recommender, train } from "@ctxrec/core";
import { topK } from "@ctxrec/core/internal";
import { contextsOf, type Dataset, ITEM, USER } from "@ctxrec/data";
import { countCodes, counted, labelOf } from "@ctxrec/data/internal";
import { cinema } from "@ctxrec/testing";
import type { Command } from "commander";
import { addEstimatorFlags, defaultMethod, type EstimatorFlags, resolveMethod } from "../flags/estimator";
import { addRatingsFlags, type RatingsFlags, readRatings } from "../flags/ratings";
import { addRunFlags, type RunFlags } from "../flags/run";
import { printSummaries, printText } from "../output/print";
import { withProgress } from "../output/progress";
import { addPluginFlags, loadRegistry, type PluginFlags, pluginUrls } from "../plugins";

type Flags = RatingsFlags & EstimatorFlags & RunFlags & PluginFlags;

const LIST_LENGTH = 5;
const VALUES_TRIED = 6;

function commonest({ space, codes }: Dataset, dimension: number, n: number): number[] {
  const counts = countCodes(codes[dimension], space.dimensions[dimension].members.length);
  return topK(
    Float64Array.from(counts, (count) => count || Number.NaN),
    n,
  );
}

/** A context's commonest members, each with a value that a query can give for it. */
function situationsOf(data: Dataset, d: number) {
  const { name, type, members } = data.space.dimensions[d];
  return commonest(data, d, VALUES_TRIED).map((member) => {
    const number = data.values[d]?.[data.codes[d].indexOf(member)];
    const value = type === "time" ? new Date(number as number) : (number ?? members[member]);
    return { words: ` when ${name} is ${members[member]}`, context: { [name]: value } };
  });
}

/** The user's lists for the two values of one context that have the least in common. */
function contrast(recommender: Recommender, data: Dataset, user: string) {
  // Someone who has met every item would otherwise get nothing.
  const met = recommender.recommend({ user }, { n: 1 }).results.length > 0 ? "anywhere" : "never";
  const ask = ({ words = "", context = {} }) => ({
    words,
    ...recommender.recommend({ user, context }, { n: LIST_LENGTH, met, reasons: true }),
  });
  const pairs = contextsOf(data.space).flatMap((d) => {
    const lists = situationsOf(data, d).map(ask);
    return lists.flatMap((list, k) => lists.slice(k + 1).map((other) => [list, other]));
  });
  const overlap = ([a, b]: (typeof pairs)[number]) =>
    a.results.filter(({ item }) => b.results.some((other) => other.item === item)).length;
  return pairs.toSorted((a, b) => overlap(a) - overlap(b))[0] ?? [ask({})];
}

/** In a clone, the command is not on the path. */
function nextSteps(): string {
  const inClone = process.env.npm_package_name === "ctxrec";
  const [own, demo] = inClone ? ["npm start --", "npm run demo"] : ["ctxrec tour", "ctxrec demo"];
  return `For your own file: ${own} ratings.csv\nIn a browser: ${demo}`;
}

async function tour(path: string | undefined, flags: Flags): Promise<void> {
  const registry = await loadRegistry(await pluginUrls(flags));
  const data = path === undefined ? cinema() : (await readRatings(path, flags)).data;
  const { dimensions, implicit } = data.space;
  const [users, items] = [USER, ITEM].map((d) => counted(dimensions[d].members.length, dimensions[d].name));
  const rows = counted(data.size, implicit ? "row" : "rating");
  await printText(`${path ?? "A simulated cinema world"}: ${rows}, ${users}, ${items}.\n`);

  const { estimator, ranker } =
    flags.estimator === undefined
      ? defaultMethod(registry, data.space, flags)
      : resolveMethod(registry, flags.estimator, flags);
  const { seed, threads } = flags;
  const recommender = await withProgress("Fitting", (watch) =>
    train(estimator, data, { ranker, seed, threads, ...watch }),
  );

  const [user] = path === undefined ? [0] : commonest(data, USER, 1);
  const lists = contrast(recommender, data, dimensions[USER].members[user]).map(({ words, results }) => ({
    id: "list",
    title: `For user ${labelOf(dimensions[USER], user)}${words}`,
    rows: results.map(({ item, label, score, low, high, reasons }) => ({
      item: label ?? item,
      score,
      ...(low !== undefined && high !== undefined && { low, high }),
      // That it is likely to be enjoyed, the score has said.
      why: (reasons?.find(({ kind }) => kind !== "likely") ?? reasons?.[0])?.text ?? "",
    })),
  }));
  const learned = recommender.describe();
  await printSummaries([...lists, learned.find(({ id }) => id === "contexts") ?? learned.slice(0, 1)].flat());
  await printText(`\n${nextSteps()}`);
}

export default (command: Command) => {
  command.argument("[ratings]", "a table of ratings or events (default: a simulated cinema world)");
  for (const add of [addEstimatorFlags, addRunFlags, addRatingsFlags, addPluginFlags]) add(command);
  command.action(tour);
};
