// These tests drive the built site and the built command. `npm test` builds both first.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { preview } from "vite";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS, CLI, openPage, startDemo } from "./browser";
import { commandOn } from "./sample";

const PATIENCE = { timeout: 60_000 };
const HTML = "<img src=x onerror=alert(1)>";
const FILMS = "id,name,genres\nUp,Up (2009),Family|Comedy\nAlien,Alien (1979),Horror\nHeat,Heat (1995),Action";

// With its own copy of zod, as a plugin in an author's project has.
const PLUGIN = `
import * as z from ${JSON.stringify(createRequire(import.meta.url).resolve("zod"))};
const options = z.strictObject({ lift: z.number().default(0) });
function parse(given) {
  const { lift } = options.parse(given);
  const score = ({ size }) => new Float64Array(size).fill(2 + lift);
  return { kind: "estimator", toJSON: () => ({ use: "flat", lift }), fit: () => ({ score }) };
}
const provides = [{ kind: "estimator", id: "flat", description: "One answer", options, parse }];
export default { name: "mine", apiVersion: 1, provides };`;

/** With kids, twelve people like Up and dislike Alien; otherwise the reverse. The first user has seen neither. */
function ratingsWith(first = "ana", otherwise = "alone") {
  const rest = ["Up,5,kids", `Up,2,${otherwise}`, "Alien,1,kids", `Alien,4,${otherwise}`, "Heat,3,kids"];
  const rows = [..."abcdefghijkl"].flatMap((user) => rest.map((row) => `${user},${row}`));
  return ["user,item,rating,companion", `${first},Heat,3,kids`, ...rows].join("\n");
}

const commonest = (texts) => {
  const countOf = (text) => texts.filter((other) => other === text).length;
  return texts.toSorted((a, b) => countOf(b) - countOf(a))[0];
};

const folder = mkdtempSync(join(tmpdir(), "ctxrec-demo-"));
const write = (name, text) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};
let [command, demo] = [];

beforeAll(async () => {
  [command, demo] = await Promise.all([commandOn(folder), startDemo()]);
});
afterAll(() => {
  demo?.stop();
  rmSync(folder, { recursive: true });
});

for (const { name, executablePath } of BROWSERS)
  if (!executablePath) console.warn(`The demo's tests in ${name} are skipped: it is not on the PATH.`);

describe.each(BROWSERS.filter(({ executablePath }) => executablePath))("in $name", (browser) => {
  let [page, logged, close, control, click, select, type, texts, drop] = [];

  const see = (selector) => expect.poll(() => texts(selector), PATIENCE);
  const holding = (text) => expect.stringContaining(text);
  const FIRST = ".column:nth-child(1 of .column)";

  async function load(files) {
    await drop(files);
    await see(".reading h3").toEqual([holding(Object.keys(files)[0])]);
    await click("Done");
  }

  beforeAll(async () => {
    ({ page, logged, close, control, click, select, type, texts, drop } = await openPage(browser));
    await page.goto(demo.url);
  });
  afterEach(() => expect(logged.splice(0), "the console").toEqual([]));
  afterAll(() => close?.());

  test("the opening lists are those of the command on its sample", async () => {
    await see(".title").toEqual(command.lists.map(({ label }) => label));
    await see(".estimate b").toEqual(command.lists.map(({ score }) => score.toFixed(1)));
  });

  test("the context changes the list, as the planted effects say", async () => {
    await click("kids");
    await see(`${FIRST} li:first-child .tags small`).toContain("Family");
    await see(`${FIRST} li:first-child .because`).toEqual([holding("kids")]);
  });

  test("an entry leads to similar films, and to its best moment", async () => {
    await click("1");
    await click("Similar films");
    await see(".footnote").toEqual(Array(2).fill(holding("likeness")));
    await see(`${FIRST} li:first-child .tags small`).toContain("Family");
    await click("When");
    await see("li:first-child .because").toEqual(Array(2).fill("it rates higher with kids"));
    await click("Which film");
  });

  test("a visitor finds a film by its genre, rates it, and removes it by keyboard", async () => {
    await click("You");
    await type("Rate a few", "horror");
    await see(".visitor > ul > li:first-child small").toContain("Horror");
    await see(`${FIRST} [aria-busy=false] .title`).toHaveLength(7);
    const [title] = await texts(".title");
    await type("Rate a few", title);
    await see(".visitor > ul > li:first-child .clip").toEqual([title]);
    await click("5");
    await see(".title").not.toContain(title);
    await (await control("button", `Remove ${title}`)).focus();
    await page.keyboard.press("Enter");
    await see(".title").toContain(title);
    await click("A person");
  });

  test("two columns hold one method with different options, and the form marks a bad one", async () => {
    await select("Method", "knn");
    await click("Options of knn 2");
    await type("k", "many");
    await see("[role=alert] p").toEqual(["“k” takes a whole number from 1 or “all”."]);
    await see("[aria-invalid=true]").toEqual(["many"]);
    await type("k", "3");
    await see(".column header small").toEqual(["k 3", ""]);
    await click("Remove knn 2");
  });

  test("a cancelled comparison starts again with the ticked methods, and gets the command's figure", async () => {
    await click("Compare");
    await click("Run the comparison");
    await click("Cancel");
    for (const method of ["knn", "mf"]) await click(method);
    await select("split", "row");
    await click("Options of row");
    await type("folds", "3");
    await click("Start again");
    await see(".cx-verdict li b").toContainEqual(expect.stringMatching(/biases has RMSE/));
    const [shown] = (await texts(".cx-verdict li b")).join().match(/(?<=RMSE )\d\.\d+/);
    expect(shown).toBe(command.rmse.toFixed(shown.length - 2));
    await click("mf");
    await see(".notice b").toEqual(["These results are for your earlier choices"]);
    await click("Recommend");
  });

  test("the shop's list follows the session, in view on a phone", async () => {
    await page.setViewport({ width: 390, height: 800 });
    onTestFinished(() => page.setViewport({ width: 1280, height: 900 }));
    await click("Shop");
    const departments = ".ranking .tags small:first-child";
    for (const department of ["Music", "Camping"]) {
      await click(department);
      await page.$eval(".wares button", (button) => button.click());
      await expect.poll(async () => commonest(await texts(departments)), PATIENCE).toBe(department);
    }
    expect(await page.$eval(".entry", (entry) => entry.getBoundingClientRect().bottom)).toBeLessThan(800);
  });

  test("a drop adds to one that is still loading, and the notes stay", async () => {
    await drop({ "mine.csv": ratingsWith() });
    await drop({ "table.csv": FILMS });
    await see(".file select").toEqual(["ratings", "items"]);
    await see(".reading p").toContainEqual(holding("genres (set)"));
    await click("Done");
    await click("kids");
    await see(".title").toEqual(["Up (2009)", "Alien (1979)"]);
    await click("alone");
    await see(".title").toEqual(["Alien (1979)", "Up (2009)"]);
  });

  test("a bad file shows its line and the option for it, which works after the file changes on disk", async () => {
    await click("mine.csv");
    const choose = async (path) => (await page.$("input[type=file]")).uploadFile(path);
    await choose(write("bad.csv", ratingsWith().replace("a,Up,5", "a,Up,five")));
    await see("[role=alert] p").toEqual([expect.stringMatching(/^bad\.csv line 3: .*"five".*“skip invalid”/)]);
    const corrected = write("bad.csv", ratingsWith());
    await select("skip invalid", "true");
    await see(".reading h3").toEqual([holding("bad.csv: 60 ratings")]);
    await choose(corrected);
    await see(".reading h3").toEqual([holding("bad.csv: 61 ratings")]);
    await click("Done");
  });

  test("a log's repeated rows all count", async () => {
    await load({ "log.csv": `user,item,device\n${"ana,shoes,phone\n".repeat(50)}ben,hat,phone\nben,shoes,desktop` });
    await see(".sources small").toEqual(["52 events"]);
    await click("Explore");
    await see(".heat td button").toContain("50");
    await click("phone");
    await see(".trail button").toEqual(["All events", "device: phone"]);
    await click("Recommend");
  });

  test("an id that holds HTML stays text on every screen", async () => {
    await load({ "markup.csv": ratingsWith(HTML, HTML).replaceAll(/Up|companion/g, HTML) });
    await see(".title").toContain(HTML);
    await see("h1").toEqual([holding(HTML)]);
    await click("Explore");
    await see("tbody th").toContain(HTML);
    await click("Inside");
    await see(".example").toEqual([holding(HTML)]);
    await click("Compare");
    for (const control of ["bayes", "knn", "mf", "Run the comparison"]) await click(control);
    await see(".report").toEqual([holding(HTML)]);
    expect(await page.$$("main img")).toEqual([]);
  });

  test("a reload says which files it closed", async () => {
    await page.reload();
    await see(".files .clip").toEqual(["mine.csv", "table.csv", "bad.csv", "log.csv", "markup.csv"]);
    await see(".files p").toContainEqual(holding("Drop it again"));
  });

  test("the command's file and plugin are shown, with the same answers as on a plain host", async () => {
    const ratings = write("given.csv", ratingsWith().replace("user", "who"));
    const given = await startDemo(ratings, "--columns", "user=who", "--plugin", write("plugin.mjs", PLUGIN));
    const host = await preview({
      ...{ configFile: false, root: CLI, base: "/some/folder/", build: { outDir: "site" } },
      preview: { host: "127.0.0.1", port: 0 },
    });
    onTestFinished(() => Promise.all([given.stop(), host.close()]));
    async function answers() {
      await see(`${FIRST} .title`).toHaveLength(2);
      return { isolated: await page.evaluate("crossOriginIsolated"), list: await texts(`${FIRST} .entry`) };
    }

    await page.goto(given.url);
    const served = await answers();
    await click("Options of flat");
    await type("lift", ".3");
    await see("[aria-label=flat] .estimate b").toEqual(["2.3", "2.3"]);
    await page.goto(host.resolvedUrls.local[0]);
    await control("button", "Your files");
    await load({ "plain.csv": ratingsWith() });
    expect(served.isolated).toBe(true);
    expect(await answers()).toEqual({ ...served, isolated: false });
  });

  test("a screen that cannot be loaded says so", async () => {
    await click("Inside");
    await see("[role=alert] b").toEqual(["This screen could not be shown"]);
    await click("Explore");
    await see("tbody th").toContain("Up");
    expect(logged.splice(0)).not.toEqual([]);
  });
});
