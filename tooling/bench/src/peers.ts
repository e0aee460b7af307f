import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Dataset, selectRows } from "@ctxrec/data";
import { type Case, dataFor, QUESTIONS, type Timing, timed } from "./case";

/** Another program for the same job, timed as a whole process. */
export interface Peer {
  readonly name: string;
  time(given: Case, folder: string): Promise<Timing>;
}

const run = promisify(execFile);

function* oneHotLines({ space, codes, ratings, size }: Dataset): Iterable<string> {
  const starts = space.dimensions.map((_, d) =>
    space.dimensions.slice(0, d).reduce((sum, { members }) => sum + members.length, 0),
  );
  for (let row = 0; row < size; row++)
    yield `${ratings[row]}${codes.map((column, d) => (column[row] < 0 ? "" : ` ${starts[d] + column[row]}:1`)).join("")}\n`;
}

const libfm = (binary: string): Peer => ({
  name: "libFM",
  async time(given, folder) {
    const data = dataFor(given);
    const [train, test] = ["train", "test"].map((part) => join(folder, `libfm.${part}`));
    await writeFile(train, oneHotLines(data));
    await writeFile(test, oneHotLines(selectRows(data, [...Array(Math.min(QUESTIONS, data.size)).keys()])));
    const ms = {};
    await timed(ms, "fit", () =>
      run(binary, ["-task", "r", "-method", "mcmc", "-dim", "1,1,16", "-iter", "200", "-train", train, "-test", test]),
    );
    return { ms };
  },
});

// By item, since Surprise's neighbours by user would need a users × users matrix.
const SURPRISE_FIT = `
import csv, sys, surprise
method, path = sys.argv[1:]
rows = [(row["user"], row["item"], float(row["rating"]), None) for row in csv.DictReader(open(path))]
options = {"sim_options": {"name": "pearson_baseline", "user_based": False}} if method == "KNNBaseline" else {}
getattr(surprise, method)(**options).fit(surprise.Dataset(surprise.Reader()).construct_trainset(rows))`;

const surprise = (python: string, method: string): Peer => ({
  name: "Surprise",
  async time(_, folder) {
    const ms = {};
    await timed(ms, "fit", () => run(python, ["-c", SURPRISE_FIT, method, join(folder, "ratings.csv")]));
    return { ms };
  },
});

const SURPRISE_METHODS: Readonly<Record<string, string>> = { knn: "KNNBaseline", mf: "SVD", biases: "BaselineOnly" };

/** LIBFM names a libFM binary, and SURPRISE a Python that has Surprise. */
export function peerOf(estimator: string, { LIBFM, SURPRISE } = process.env): Peer | undefined {
  if (LIBFM && estimator === "bayes") return libfm(LIBFM);
  return SURPRISE && estimator in SURPRISE_METHODS ? surprise(SURPRISE, SURPRISE_METHODS[estimator]) : undefined;
}
