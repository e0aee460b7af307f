import { join } from "node:path";
import { type Case, DEFAULT, type Task, type Timing, timed } from "./case";
import { CLI, runNode } from "./processes";

export const modelIn = (folder: string, { estimator }: Case): string => join(folder, `${estimator}.model`);

/** Whole processes: `fit` reads the files and saves the model, and the others load it. */
export async function timeCli(given: Case, folder: string): Promise<Timing> {
  const file = (name: string) => join(folder, `${name}.csv`);
  const threads = given.threads ? ["--threads", String(given.threads)] : [];
  const inputs = [
    file("ratings"),
    "--users",
    file("users"),
    "--items",
    file("items"),
    ...(given.estimator === DEFAULT ? [] : ["-e", given.estimator]),
    ...threads,
  ];
  const model = modelIn(folder, given);
  const commands: [Task, string[]][] = [
    ["fit", [...inputs, "--out", model]],
    ["predict", [model, file("questions")]],
    ["recommend", [model, "--queries", file("lists")]],
    ["bulk", [model, "--queries", file("bulk"), ...threads]],
    ["rerank", [model, "--queries", file("lists"), "--diversity", "0.3"]],
    [
      "evaluate",
      [
        ...inputs,
        ...(given.estimator === DEFAULT ? ["-e", "bayes", "--ranker"] : []),
        "--split",
        "row",
        "--folds",
        "2",
        "--no-verdict",
      ],
    ],
  ];
  const ms = {};
  let megabytes = 0;
  for (const [task, args] of commands) {
    if (task !== "fit" && !given.tasks.includes(task)) continue;
    megabytes = Math.max(
      megabytes,
      (await timed(ms, task, () => runNode([CLI, task === "rerank" || task === "bulk" ? "recommend" : task, ...args])))
        .megabytes,
    );
  }
  return { ms, megabytes };
}
