import { chmodSync, statSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { folderWith, records } from "./run";

const RATINGS = "user,item,rating\nana,up,5\nana,heat,4\nben,up,4\nben,jaws,2\nchen,heat,3\nchen,jaws,1\n";
const PEOPLE = ["ana", "ben", "chen", "dara", "eli", "fay"];

const { ok, run, start, read, write, path } = folderWith({
  "ratings.csv": RATINGS,
  "items.csv": "item,title,genres\nup,Up,Family|Comedy\nheat,Heat,Crime\njaws,Jaws,Horror|Drama\n",
  "orders.csv": `user_id,email,item,rating\n${PEOPLE.flatMap((name, k) =>
    ["kettle", "lamp", "rug"].map((item, j) => `${k + 1},${name}@example.test,${item},${1 + ((k + j) % 5)}`),
  ).join("\n")}\n`,
});
const rows = (...lines) => ({ input: `user,item,rating\n${lines.join("\n")}\n` });
const listed = (command) => records(ok(`recommend ${command}`)).map(({ item }) => item);
const estimateIn = (model) => Number(records(ok(`predict ${model} -`, { input: "user,item\nana,up\n" }))[0].estimate);

beforeAll(() => ok("fit ratings.csv --items items.csv --out model"));

test("the same file again changes nothing, and a correction ends near a refit", () => {
  ok("update model ratings.csv --out again");
  expect(estimateIn("again")).toBe(estimateIn("model"));
  expect(run("update again -", rows("ana,up,1")).stderr).toContain("it had 6 rows, and has 6 rows");
  // On six rows the seed moves either estimate by about 0.3, so the gap is a mean over several.
  const gaps = [1, 2, 3, 4].map((seed) => {
    ok(`fit ratings.csv --items items.csv --seed ${seed} --out corrected`);
    ok("update corrected -", rows("ana,up,1"));
    ok(`fit - --items items.csv --seed ${seed} --out refit`, { input: `${RATINGS}ana,up,1\n` });
    return Math.abs(estimateIn("corrected") - estimateIn("refit"));
  });
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(0.6);
});

test("a rating far off the scale is refused, with the model untouched", () => {
  const before = read("model");
  const { status, stderr } = run("update model -", rows("zed,up,1717171717"));
  expect([status, read("model").equals(before)]).toEqual([1, true]);
  expect(stderr).toMatch(/far off the scale.*--skip-invalid/);
});

test("updates at once are all kept", async () => {
  write("shared", read("model"));
  write("zed.csv", rows("zed,up,3").input);
  const updates = ["zed.csv", "--forget ana", "--withdraw jaws"].map(
    (change) => start(`update shared ${change}`).ended,
  );
  expect((await Promise.all(updates)).map(({ status }) => status)).toEqual([0, 0, 0]);
  expect([read("shared").includes('"ana"'), listed("shared --user zed")]).toEqual([false, ["heat"]]);
});

test("a table of items describes a known item at once, and brings back a withdrawn one", () => {
  ok("update model - --withdraw jaws --out later", rows("ben,saw,3"));
  write("more.csv", "item,genres\nsaw,Horror\njaws,Drama\n");
  ok("update later --items more.csv");
  expect(listed("later --user ana --where genres!=Horror")).toEqual(["jaws"]);
});

test("an address in the ratings is forgotten with its user", () => {
  ok("fit orders.csv --out orders");
  ok("update orders --forget 1");
  expect(["ana@", "ben@"].map((text) => read("orders").includes(text))).toEqual([false, true]);
});

test("--out keeps private ratings private, and overwrites nothing but a model", () => {
  chmodSync(path("orders.csv"), 0o600);
  ok("fit orders.csv -e mean --out private");
  expect(statSync(path("private")).mode & 0o777).toBe(0o600);
  expect(run("update model --forget ana --out orders.csv").stderr).toContain("this file is not a model");
});
