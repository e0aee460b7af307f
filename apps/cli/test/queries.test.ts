import { biases } from "@ctxrec/baselines";
import { train } from "@ctxrec/core";
import { readDataset } from "@ctxrec/io/node";
import { beforeAll, describe, expect, test } from "vitest";
import { folderWith, RATINGS, records } from "./run";

const { ok, run, path, read } = folderWith({
  "ratings.csv": RATINGS,
  "items.csv":
    'item,genres,year\nUp,Family|Comedy,2009\nAlien,Horror|Sci-Fi,1979\nHeat,Crime,1995\n"Yes, Man",Comedy,2008\n',
  "deny.txt": "\ufeffUp\r\nHeat\r\n",
});

beforeAll(() => ok("fit ratings.csv --items items.csv --out model --set sweeps=60"));

const listed = (command, name = "item") => JSON.parse(ok([...[command].flat(), "--json"])).map((row) => row[name]);
const recommend = (flags, ...more) => ["recommend", "model", ...flags.split(" "), ...more];

describe("predict", () => {
  test("prints the query's own columns in its order, then the answers", () => {
    const input = "Companion;Movie ID;User ID\nkids;Up;ana\nkids;Alien;ana\n;Up;zoe\n";
    const { stdout, stderr } = run("predict model -", { input });
    const [up, alien, stranger] = records(stdout);
    expect(stdout.split("\n")[0]).toBe("Companion,Movie ID,User ID,estimate,low,high,unknown");
    expect(Number(up.estimate)).toBeGreaterThan(4);
    expect(Number(alien.estimate)).toBeLessThan(2);
    expect([up.unknown, stranger.unknown]).toEqual(["", "user"]);
    expect(stderr).toBe('The model has no ratings for user "zoe".\n');
    expect(ok("predict model -", { input: stdout })).toBe(stdout);
  });

  test("gives the library's estimate, to the last digit", async () => {
    ok("fit ratings.csv --out biases -e biases");
    const recommender = await train(biases(), (await readDataset(path("ratings.csv"))).data);
    const [{ estimate }] = JSON.parse(ok("predict biases - --json", { input: "user,item\nben,Up\n" }));
    expect(estimate).toBe(recommender.predict({ user: "ben", item: "Up" }).estimate);
  });
});

describe("recommend", () => {
  test("numbers queries and ranks from 1, and follows each row's context", () => {
    const input = "user,companion\nzoe,kids\nzoe,alone\n";
    const stdout = ok("recommend model --queries - -n 1", { input });
    expect(stdout).toMatch(/^query,rank,item,score,low,high,relevance,unknown\n1,1,Up,.*,user\n2,1,Alien,.*,user\n$/);
  });

  test("leaves out what the user has met, unless told otherwise", () => {
    expect(listed(recommend("--user ana"))).toEqual(["Yes, Man"]);
    expect(listed(recommend("--user ana --met context --context companion=kids")).sort()).toEqual(["Heat", "Yes, Man"]);
  });

  test("flags a misspelt context value, and suggests the right one", () => {
    const { status, stderr } = run("recommend model --user ana --context companion=kidz");
    expect([status, stderr]).toEqual([0, 'The model has no ratings for companion "kidz" (did you mean "kids"?).\n']);
  });

  test.each([
    ["--where genres=Horror|Crime --where year>=1990", ["Heat"]],
    ["--where genres=Comedy --where genres=Family", ["Up"]],
    ["--where genres!=Comedy --where year<1990", ["Alien"]],
    ["--allow Up,Alien --deny Up", ["Alien"]],
    ["--context companion=kids --allow Up,Alien --min-estimate 3", ["Up"]],
    ["-n 0", []],
  ])("filters by %s", (flags, items) => expect(listed(recommend(flags))).toEqual(items));

  test("takes an id that holds a comma, and a file of ids", () => {
    expect(listed(recommend("--deny-file deny.txt --deny", "Yes, Man"))).toEqual(["Alien"]);
  });

  test("puts the target's name in place of item", () => {
    expect(ok("recommend model --user ana --item Up --target companion")).toMatch(
      /^query,rank,companion,score.*\n1,1,kids,.*\n1,2,alone,/,
    );
  });

  test("makes a list for every user", () => {
    expect(listed(recommend("--all -n 1 --met never"), "user")).toEqual(["ana", "ben", "chen", "dara", "eli"]);
  });

  test("ranks a later page from where it starts, and says why a list is empty", () => {
    const [, , third] = records(ok("recommend model"));
    expect(records(ok("recommend model --offset 2 -n 1"))).toEqual([third]);
    expect(run("recommend model --user ana --allow Up").stderr).toBe(
      "The list is empty: all that is eligible has been met already.\n",
    );
    expect(run("recommend model --all --min-ratings 99").stderr).toBe(
      "5 lists are empty: nothing passes the filters.\n",
    );
  });

  test.each([
    ["--boost year<1980*1e9 -n 1", ["Alien"]],
    ["--pin Heat --pin-at 2=Alien -n 2", ["Heat", "Alien"]],
    ["--pin Up --max-per genres=1 --where genres=Comedy", ["Up"]],
    ["--pin Up --diversity 1 --diversity-by genres --where genres!=Crime -n 2", ["Up", "Alien"]],
    ['--rerank {"use":"pin","items":["Heat"]} -n 1', ["Heat"]],
    ["--user zoe --user ana --aggregate least-misery", ["Yes, Man"]],
  ])("shapes a list by %s", (flags, items) => expect(listed(recommend(flags))).toEqual(items));

  test("counts a visitor's ratings as met", () => {
    expect(listed(recommend("--rated Up=5 --rated Alien=1")).sort()).toEqual(["Heat", "Yes, Man"]);
  });
});

test("explain's effects add up to the estimate", () => {
  const { estimate, reasons } = JSON.parse(ok("explain model --user ana --item Up --context companion=kids --json"));
  expect(reasons.reduce((sum, { effect }) => sum + effect, 0)).toBeCloseTo(estimate, 3);
  expect(ok("explain model --user ana --item Up", { terminal: true })).toMatch(/^Estimate \d\.\d\d, likely from/);
});

test("similar lists others, never the one that was asked about", () => {
  const users = listed(["similar", "model", "--user", "dara"], "user");
  expect(users.sort()).toEqual(["ana", "ben", "chen", "eli"]);
});

test("similar takes several items, or all in turn", () => {
  const others = listed(["similar", "model", "--item", "Up", "--item", "Alien", "--deny", "Yes, Man"]);
  expect(others).toEqual(["Heat"]);
  const all = records(ok("similar model --all --allow Heat"));
  expect(all.filter(({ similar_to }) => similar_to === "Up")).toMatchObject([{ rank: "1", item: "Heat" }]);
});

test("update adds a user and forgets another, in a new file", () => {
  const before = read("model");
  ok("update model - --forget dara --out newer", { input: "user,item,rating\nzoe,Up,5\n" });
  const answers = records(ok("predict newer -", { input: "user,item\nzoe,Heat\ndara,Heat\n" }));
  expect(answers.map(({ unknown }) => unknown)).toEqual(["", "user"]);
  expect(read("newer").includes("dara")).toBe(false);
  expect(read("model").equals(before)).toBe(true);
});

test("inspect shows a file's roles, and a model's tables", () => {
  const columns = JSON.parse(ok("inspect ratings.csv --items items.csv --json"));
  expect(columns.slice(2).map(({ column, role, type }) => `${column}: ${role}, ${type}`)).toEqual([
    "rating: rating, number",
    "companion: context, category",
    "genres: item attribute, set",
    "year: item attribute, number",
  ]);
  expect(ok("inspect model")).toMatch(/bayes +ranker +23 +1 +5 +1\n.*\[contexts\]/s);
  expect(records(ok("inspect model --table contexts"))[0].context).toBe("companion");
});

test("tour shows two different lists for the simulated world, and takes a file", () => {
  const [intro, , first, , second] = ok("tour --set sweeps=20").split("\n\n");
  expect(intro).toContain("simulated");
  expect(first).not.toBe(second);
  expect(ok("tour ratings.csv --set sweeps=20")).toMatch(/when companion is kids.*Which contexts matter/s);
});

test("threads that share the lists print what one thread does", () => {
  const { ok: slowly } = folderWith({
    "ratings.csv": `user,item,rating\n${Array.from({ length: 6000 }, (_, k) => `u${k >> 1},i${k % 7},${1 + (k % 5)}`).join("\n")}`,
    // The first thread dawdles until another has had real work, which shows in the ninth decimal place.
    "slow.mjs": `
      import { existsSync, writeFileSync } from "node:fs";
      import { isMainThread } from "node:worker_threads";
      const score = ({ size, codes }) => {
        if (!isMainThread && codes[0][0] > 0) writeFileSync("helped", "");
        if (isMainThread && process.env.SLOW && !existsSync("helped")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 8);
        return new Float64Array(size).map((_, row) => 2 + ((codes[0][row] + codes[1][row]) % 9) / 4 + (isMainThread ? 0 : 2 ** -30));
      };
      const model = { score, save: () => null };
      const part = { kind: "estimator", fit: () => model, restore: () => model, toJSON: () => ({ use: "slow" }) };
      const slow = { kind: "estimator", id: "slow", description: "", options: { shape: {} }, parse: () => part };
      export default { name: "slow", apiVersion: 1, provides: [slow] };`,
  });
  slowly("fit ratings.csv --out model -e slow --plugin slow.mjs");
  const [alone, shared] = [{}, { SLOW: "1" }].map((env, k) =>
    records(slowly(`recommend model --all -n 2 --plugin slow.mjs --threads ${k + 1}`, { env })),
  );
  expect(shared).not.toEqual(alone);
  expect(shared.map((row) => ({ ...row, score: String(Math.fround(row.score)) }))).toEqual(alone);
});
