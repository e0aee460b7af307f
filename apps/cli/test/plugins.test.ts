import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folderWith, RATINGS, records } from "./run";

// By hand, with its own copy of zod, as a plugin in a user's project has.
const CONSTANT = `
const z = await import("${pathToFileURL(createRequire(import.meta.url).resolve("zod"))}");
const options = z.strictObject({ value: z.number().max(5).default(3).describe("The answer") });
function parse(given) {
  const { value } = options.parse(given);
  const model = { score: ({ size }) => new Float64Array(size).fill(value), save: () => null };
  const fit = () => (value < 0 ? undefined.boom : model);
  return { kind: "estimator", toJSON: () => ({ use: "constant", value }), fit, restore: () => model };
}
const provides = [{ kind: "estimator", id: "constant", description: "One answer", options, parse }];
export default { name: "mine", apiVersion: 1, provides };`;

const { ok, run } = folderWith({
  "ratings.csv": RATINGS,
  "lib/constant.mjs": CONSTANT,
  "lib/config.json": '{ "plugins": ["./constant.mjs"] }',
  "node_modules/mine/package.json": '{ "name": "mine", "exports": { "import": "./index.mjs" } }',
  "node_modules/mine/index.mjs": CONSTANT,
  "empty.mjs": "export {};",
  "broken.mjs": "export default (",
});
const configured = folderWith({
  "ratings.csv": RATINGS,
  "constant.mjs": CONSTANT,
  "ctxrec.config.json": '{ "plugins": ["./constant.mjs"] }',
});

const input = "user,item\nana,Up\n";

test("a model needs its plugin again, from a file, a package or a config file", () => {
  const { stderr } = run("fit ratings.csv --out model --plugin lib/constant.mjs -e constant --set value=2.5");
  expect(stderr).toContain("constant cannot update");
  for (const flag of ["--plugin mine", "--config lib/config.json"])
    expect(records(ok(`predict model - ${flag}`, { input }))[0].estimate).toBe("2.5");
  expect(run("predict model -", { input }).stderr).toMatch(/needs a plugin.*"constant".*--plugin/);
});

test("the config file of the current folder loads its plugins into the threads too", () => {
  const [row] = records(configured.ok("evaluate ratings.csv -e constant --split row --threads 2"));
  // Against 3, ten ratings are off by 2, ten by 1 and three by nothing.
  expect(Number(row.rmse)).toBeCloseTo(Math.sqrt(50 / 23));
});

test("plugins lists every part, and shows options from their schemas", () => {
  expect(ok("plugins --plugin mine")).toMatch(/^estimator,bayes,.*^estimator,constant,mine,One answer$.*^metric,/ms);
  expect(ok("plugins constant --plugin mine")).toContain("value,number ≤ 5,3,The answer");
  expect(ok("plugins reduction")).toMatch(/,base,.*estimator.*,mf,/);
});

test.each([
  ["absent.mjs", 'cannot find the plugin "absent.mjs"'],
  ["empty.mjs", "is not a plugin"],
  ["broken.mjs", "failed to load"],
])("--plugin %s says what is wrong", (module, message) => {
  expect(run(`plugins --plugin ${module}`)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("a plugin's own fault shows its stack only on request", () => {
  const command = "fit ratings.csv --out model --plugin mine -e constant --set value=-1";
  expect(run(command)).toMatchObject({ status: 1, stderr: expect.not.stringContaining("index.mjs") });
  expect(run(command, { env: { CTXREC_DEBUG: "1" } }).stderr).toContain("index.mjs");
});
