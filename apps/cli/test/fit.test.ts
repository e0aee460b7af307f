import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { simulate } from "@ctxrec/testing";
import { describe, expect, test } from "vitest";
import { BIN, folderWith, RATINGS, records } from "./run";

const ENDLESS = `
const estimator = {
  kind: "estimator",
  toJSON: () => ({ use: "endless" }),
  async fit(data, run) {
    await run.tick(0.5);
    console.log("fitting");
    for (;;) await run.tick(0.5);
  },
};
const provides = [{ kind: "estimator", id: "endless", options: { shape: {} }, parse: () => estimator }];
export default { name: "endless", apiVersion: 1, provides };`;

const { ok, run, start, read, write, path } = folderWith({
  "ratings.csv": RATINGS,
  "users.csv": "user,age\nana,30\n",
  "schema.json": '{ "users": "users.csv" }',
  "endless.mjs": ENDLESS,
});

const settings = (model) =>
  JSON.parse(ok(`inspect ${model} --json`))
    .slice(0, 2)
    .flatMap(({ rows }) => rows);

test("a file without ratings gets the estimator for logs", () => {
  ok("fit - --out log", { input: "user,item\nana,Up\nben,Up\nben,Heat\n" });
  expect(settings("log")[0].estimator).toBe("implicit");
  expect(records(ok("recommend log --user ana")).map(({ item }) => item)).toEqual(["Heat"]);
});

test("--set reaches nested options, over a spec in JSON", () => {
  ok('fit ratings.csv --out nested -e {"use":"reduction"} --set base.k=3 --set base=knn --seed 7');
  const [model, ...options] = settings("nested");
  expect(model).toMatchObject({ estimator: "reduction", seed: 7 });
  expect(JSON.parse(options.find(({ option }) => option === "base").value)).toMatchObject({ use: "knn", k: 3 });
});

test("flags say what a file leaves open", () => {
  const input = "a|b|c|when|note\nana|Up|5|03/04/2024|x\nben|Up|four|03/04/2024|y\n";
  const flags = "--columns user=a,item=b --columns rating=c --date-order dmy --ignore note --skip-invalid";
  const columns = records(ok(`inspect - ${flags}`, { input }));
  expect(columns.map(({ role }) => role)).toEqual(["user", "item", "rating", "context", "left out"]);
  expect(columns[3].values).toBe("2024-04-03 to 2024-04-03");
});

test("a file with no header gets a question, whose flags answer it, and --events weighs its rows", () => {
  const input = "ana,Up,2520002,pv\nana,Up,2520002,buy\nben,Heat,2520003,pv\n";
  const { status, stderr } = run("inspect -", { input });
  expect([status, stderr]).toEqual([1, expect.stringContaining("--implicit --ignore 3, for a log")]);
  expect(run("inspect - --implicit --ignore 3 --events buy=9", { input }).stderr).toContain("pv 1, buy 9.");
});

test("one seed gives one model and one output, whatever the threads, time zone and language", () => {
  const { size, codes, ratings } = simulate({ rows: 30_000, contexts: [] });
  const line = (row) => `u${codes[0][row]},é${codes[1][row]},${ratings[row]},${1.7e9 + row * 977}`;
  write("many.csv", ["user,item,rating,timestamp", ...Array.from({ length: size }, (_, row) => line(row))].join("\n"));
  const input = "user,item,timestamp\nu1,é2,2023-11-18T23:30:00\nu2,é1,1700000000\n";
  const [here, there] = [
    { threads: 1, env: { TZ: "UTC", LC_ALL: "C" } },
    { threads: 2, env: { TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8" } },
  ].map(({ threads, env }) => {
    const { stderr } = run(`fit many.csv --out many --set sweeps=8 --threads ${threads}`, { env });
    return { stderr, model: read("many").toString("base64"), answers: ok("predict many -", { input, env }) };
  });
  expect(there.model === here.model).toBe(true);
  expect([there.stderr, there.answers]).toEqual([here.stderr, here.answers]);
});

test("a model answers without its data", () => {
  write("gone.csv", RATINGS);
  ok("fit gone.csv --out alone --set sweeps=10");
  const before = ok("explain alone --user ana --item Up --json");
  rmSync(path("gone.csv"));
  expect(ok("explain alone --user ana --item Up --json")).toBe(before);
});

test.each([
  ["ratings.csv", "ratings.csv"],
  ["a link to it", "link.csv"],
  ["a file that the schema names", "users.csv --schema schema.json"],
])("--out never overwrites an input: %s", (_, out) => {
  if (!existsSync(path("link.csv"))) symlinkSync("ratings.csv", path("link.csv"));
  const { status, stderr } = run(`fit ratings.csv -e mean --out ${out}`);
  expect([status, stderr]).toEqual([1, expect.stringContaining("would overwrite the input")]);
  expect(`${read("ratings.csv")}${read("users.csv")}`).toBe(`${RATINGS}user,age\nana,30\n`);
});

describe.skipIf(process.platform === "win32")("the old model file stays whole", () => {
  function fitOld() {
    ok("fit ratings.csv --out kept -e mean");
    return read("kept");
  }

  test("after Ctrl-C, which ends with 130", async () => {
    const old = fitOld();
    const { child, ended } = start("fit ratings.csv --out kept --plugin endless.mjs -e endless");
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ status: 130, stderr: expect.stringMatching(/\nCancelled\.\n$/) });
    expect(read("kept").equals(old)).toBe(true);
  });

  test.each(["fit ratings.csv --out kept -e biases", "update kept ratings.csv"])(
    "when there is no room: %s",
    (command) => {
      const old = fitOld();
      const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, BIN, ...command.split(" ")];
      const { status, stderr } = spawnSync("sh", limited, { cwd: path("."), encoding: "utf8" });
      expect([status, stderr]).toEqual([1, expect.stringContaining("kept: cannot write the model file")]);
      expect(read("kept").equals(old)).toBe(true);
      expect(readdirSync(path(".")).filter((name) => name.startsWith("kept."))).toEqual([]);
    },
  );

  test("or is replaced whole, wherever a kill lands", async () => {
    ok("fit ratings.csv --out whole -e biases");
    const old = fitOld();
    for (const delay of [0, 2, 5, 10, 20, 40]) {
      write("kept", old);
      const { child, ended } = start("fit ratings.csv --out kept -e biases");
      await once(child.stderr, "data");
      await sleep(delay);
      child.kill("SIGKILL");
      await ended;
      expect([old, read("whole")].some((model) => model.equals(read("kept")))).toBe(true);
    }
  });
});
