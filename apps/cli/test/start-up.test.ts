import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { BIN, folderWith, RATINGS } from "./run";

const { ok, path } = folderWith({ "ratings.csv": RATINGS });

test("the bytecode cache grows with each new method, and is made again when it is stale or cut short", () => {
  for (const method of ["mean", "knn"]) ok(`fit ratings.csv -e ${method} --out ${method}`);
  cpSync(dirname(BIN), path("copy"), { recursive: true, filter: (file) => !file.startsWith(`${dirname(BIN)}/cache`) });
  const cache = path("copy/cache/recommend");
  function recommend(method) {
    const { stdout } = spawnSync(process.execPath, [path("copy/bin.js"), "recommend", path(method)]);
    expect(String(stdout)).toBe(ok(`recommend ${method}`));
    return readFileSync(cache, "latin1").split("\n")[0].trim().split(",").slice(1);
  }

  expect(recommend("mean")).toEqual(["mean"]);
  expect(recommend("knn")).toEqual(["mean", "knn"]);
  const { ino } = statSync(cache);
  expect(recommend("mean")).toEqual(["mean", "knn"]);
  expect(statSync(cache).ino).toBe(ino);

  appendFileSync(path("copy/main.js"), "\n");
  expect(recommend("knn")).toEqual(["knn"]);
  writeFileSync(cache, readFileSync(cache).subarray(0, 5000));
  expect(recommend("mean")).toEqual(["mean"]);
});
