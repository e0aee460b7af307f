// What the command makes of the files that `ctxrec sample` writes.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { CLI } from "./browser";

export async function commandOn(folder) {
  const run = async (line) =>
    (await promisify(execFile)(process.execPath, [join(CLI, "dist/bin.js"), ...line.split(" ")], { cwd: folder }))
      .stdout;
  const FILES = "ratings.csv --users users.csv --items items.csv";
  const QUESTION = "--user ana --context time=weekend --context place=home --context companion=partner -n 7";

  async function listOf(model, flags = "") {
    await run(`fit ${FILES} -o ${model}${flags}`);
    return JSON.parse(await run(`recommend ${model} ${QUESTION} --json`));
  }

  await run("sample");
  const [usual, knn, evaluation] = await Promise.all([
    listOf("usual"),
    listOf("knn", " -e knn"),
    run(`evaluate ${FILES} -e biases --folds 3 --split row --metric rmse --no-verdict --json`).then(JSON.parse),
  ]);
  return { lists: [...usual, ...knn], rmse: evaluation.splits[0].results[0].metrics.rmse };
}
