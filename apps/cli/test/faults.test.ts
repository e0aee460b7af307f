import { once } from "node:events";
import { beforeAll, expect, test } from "vitest";
import { folderWith, RATINGS } from "./run";

const ESCAPE = "\x1b]0;owned\x07\x9b2J";

const { ok, run, start, read, write } = folderWith({
  "ratings.csv": `${RATINGS}ben,"${ESCAPE}",5,kids\nben,=SUM(A1),5,kids\n`,
  "bad.csv": `user,item,rating\nana,Up,5\nben,Up,4\nben,Heat,four${ESCAPE}\n`,
  "latin.csv": Buffer.from("user,item,rating\nzoë,Up,5\n", "latin1"),
});

beforeAll(() => {
  ok("fit ratings.csv --out model -e biases");
  write("cut", read("model").subarray(0, 200));
});

test.each([
  ["fit bad.csv --out x", /bad\.csv line 4: rating "four.*" is not a number/],
  ["fit latin.csv --out x", /--encoding/],
  ["fit absent.csv --out x", /absent\.csv: no such file/],
  ["fit ratings.csv", /required option '-o, --out/],
  ["fit ratings.csv --out absent/x", /there is no folder absent/],
  ["fit ratings.csv --out x -e bays", /Did you mean "bayes"/],
  ["fit ratings.csv --out x -e {use:knn}", /-e: is not valid JSON/],
  ["fit ratings.csv --out x --set factor=3", /Did you mean "factors"/],
  ["fit ratings.csv --out x --threads 0", /whole number, 1 or more/],
  ["recomend model", /Did you mean recommend/],
  ["recommend model --context compnion=kids", /Did you mean "companion"/],
  ["recommend model --context kids", /NAME=VALUE/],
  ["recommend model --user ana --queries ratings.csv", /cannot be used with/],
  ["recommend model --deny-file absent.txt", /absent\.txt: no such file/],
  ["recommend cut --user ana", /cut: the model file is truncated/],
  ["predict ratings.csv model", /ratings\.csv: this is not a ctxrec model file/],
  ["fit ratings.csv --out -", /name a file to write/],
  ["fit model --out x", /model is a model, and this command takes ratings/],
  ["update model", /nothing to change/],
])("%s exits with 1 and one message", (command, message) => {
  const { status, stdout, stderr } = run(command);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at |fault in ctxrec|[^\P{Cc}\n]/mu);
});

test("a terminal gets a table, in which control characters are only shown", () => {
  const table = ok("recommend model --user ana", { terminal: true });
  expect(table).toMatch(/^rank {2}item +score\n +1 {2}\S/);
  expect(table).toContain(String.raw`\u001b]0;owned\u0007\u009b2J`);
  expect(table).not.toMatch(/[^\P{Cc}\n]/u);
});

test("JSON in a terminal is harmless too, and still holds the id", () => {
  const json = ok("recommend model --user ana --json", { terminal: true });
  expect(json).not.toMatch(/[^\P{Cc}\n]/u);
  expect(JSON.parse(json).map(({ item }) => item)).toContain(ESCAPE);
});

test("a pipe gets ids exactly, and a spreadsheet gets no formula", () => {
  expect(ok("recommend model --user ana")).toContain(",=SUM(A1),");
  expect(ok("recommend model --user ana --spreadsheet")).toContain(",'=SUM(A1),");
});

test("a terminal gets a progress bar, and long texts are wrapped to its width", () => {
  expect(run("fit ratings.csv --out x -e mean", { terminal: true }).stderr).toMatch(/Fitting █+ 100%/);
  const lines = ok("plugins", { terminal: true }).split("\n");
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(90);
});

test("a reader that closes the pipe ends the command quietly", async () => {
  write("queries.csv", `user,item\n${"ana,Up\n".repeat(50_000)}`);
  const { child, ended } = start("predict model queries.csv");
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("a fit goes on when nobody reads its notes", async () => {
  const { child, ended } = start("fit ratings.csv --out unheard -e biases");
  child.stderr.destroy();
  expect((await ended).status).toBe(0);
  expect(read("unheard").equals(read("model"))).toBe(true);
});
