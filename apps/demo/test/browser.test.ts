// These tests drive the built site and the built command in Chromium. `npm test` builds both first.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import { preview } from "vite";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const CLI = join(import.meta.dirname, "../../cli");
const HTML = "<img src=x onerror=alert(1)>";

const [executablePath] = spawnSync("which", ["chromium", "chromium-browser", "google-chrome"], {
  encoding: "utf8",
}).stdout.split("\n");
if (!executablePath) console.warn("The demo's browser tests are skipped: there is no chromium on the PATH.");

/** With kids, twelve people like Up and dislike Alien; otherwise the reverse. The first user has seen neither. */
function ratingsWith(first = "ana", otherwise = "alone") {
  const rest = ["Up,5,kids", `Up,2,${otherwise}`, "Alien,1,kids", `Alien,4,${otherwise}`, "Heat,3,kids"];
  const rows = [..."abcdefghijkl"].flatMap((user) => rest.map((row) => `${user},${row}`));
  return ["user,item,rating,companion", `${first},Heat,3,kids`, ...rows].join("\n");
}

async function startDemo(...args) {
  const child = spawn(process.execPath, [join(CLI, "dist/bin.js"), "demo", ...args]);
  const ended = once(child, "exit").then(() => Promise.reject(new Error(String(child.stderr.read()))));
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  return { url: String(line).trim(), stop: () => child.kill() };
}

describe.skipIf(!executablePath)("in Chromium", () => {
  const logged = [];
  let browser: Browser;
  let demo: Awaited<ReturnType<typeof startDemo>>;
  let page: Page;

  const column = () => page.locator(".column").first();
  const open = (screen) => page.getByRole("link", { name: screen }).click();
  const choose = (name) => page.getByRole("radio", { name, exact: true }).check();
  const textsOf = (selector) => expect.poll(() => column().locator(selector).allTextContents(), { timeout: 60_000 });

  const drop = (files) =>
    page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);

  async function load(files) {
    await drop(files);
    await page.locator(".source", { hasText: Object.keys(files)[0] }).waitFor();
  }

  beforeAll(async () => {
    [browser, demo] = await Promise.all([chromium.launch({ executablePath }), startDemo()]);
    page = await browser.newPage({ reducedMotion: "reduce" });
    page.setDefaultTimeout(60_000);
    page.on("console", (message) => logged.push(message.text()));
    page.on("pageerror", (error) => logged.push(error.message));
    await page.goto(demo.url);
  });
  afterEach(() => expect(logged.splice(0), "the console").toEqual([]));
  afterAll(async () => {
    demo?.stop();
    await browser?.close();
  });

  test("the context changes the list, as the planted effects say", async () => {
    await textsOf("li:first-child .tags small").toContain("Romance");
    await choose("kids");
    await textsOf("li:first-child .tags small").toContain("Family");
    await textsOf("li:first-child .because").toEqual([expect.stringContaining("kids")]);
  });

  test("a film that a visitor rates leaves their list", async () => {
    await page.getByRole("button", { name: /rate a few/ }).click();
    await textsOf("[aria-busy=false] .title").toHaveLength(7);
    const title = await column().locator(".title").first().textContent();
    await page.getByRole("combobox", { name: "Another film" }).fill(title);
    await page.keyboard.press("Enter");
    await page.getByRole("radiogroup", { name: title }).getByLabel("5").check();
    await textsOf(".title").not.toContain(title);
    await textsOf(".title").toHaveLength(7);
  });

  test("the reverse question finds that a family film is best with kids", async () => {
    await column().locator(".entry").first().click();
    await page.getByRole("button", { name: "Find the best moment" }).click();
    await textsOf("li:first-child .title").toEqual([expect.stringMatching(/ · kids$/)]);
  });

  test("a form refuses a bad option, and a long fit can be cancelled", async () => {
    await page.getByRole("button", { name: "Options of bayes" }).click();
    await page.getByLabel(/^sweeps/).fill("many");
    await page.keyboard.press("Enter");
    expect(await page.getByRole("alert").textContent()).toContain('bayes option "sweeps"');
    await page.getByLabel(/^sweeps/).fill("100000");
    await page.keyboard.press("Enter");
    await column().getByRole("button", { name: "Cancel" }).click();
    await textsOf(".notice b").toEqual(["Cancelled"]);
  });

  test("a dropped file is fitted, and a table of items can follow it", async () => {
    await load({ "mine.csv": ratingsWith() });
    await choose("kids");
    await textsOf(".title").toEqual(["Up", "Alien"]);
    await choose("alone");
    await textsOf(".title").toEqual(["Alien", "Up"]);
    await drop({ "films.csv": "item,title\nUp,Up (2009)\nAlien,Alien (1979)\nHeat,Heat (1995)" });
    await textsOf(".title").toContain("Up (2009)");
  });

  test("a bad file shows its line, and the reading options get past it", async () => {
    await drop({ "bad.csv": ratingsWith().replace("a,Up,5", "a,Up,five") });
    expect(await page.getByRole("alert").textContent()).toMatch(/bad\.csv line 3: .*"five"/);
    await page.getByText("Reading options").click();
    await page.getByLabel("skip invalid").selectOption("yes");
    await page.getByRole("button", { name: "Read again" }).click();
    await page.locator(".source", { hasText: "60 ratings" }).waitFor();
  });

  test("an id that holds HTML stays text on every screen", async () => {
    await load({ "markup.csv": ratingsWith(HTML, HTML).replaceAll(/Up|companion/g, HTML) });
    await textsOf(".title").toContain(HTML);
    expect(await page.getByRole("heading", { level: 1 }).textContent()).toContain(HTML);
    await open("Explore");
    await page.getByRole("rowheader", { name: HTML }).waitFor();
    await open("Inside");
    await page.locator(".example", { hasText: HTML }).waitFor();
    await open("Compare");
    await page.getByRole("checkbox", { name: "bayes" }).uncheck();
    await page.getByRole("button", { name: "Run the comparison" }).click();
    await page.locator(".report", { hasText: HTML }).waitFor();
    expect(await page.locator("main img").count()).toBe(0);
  });

  test("a file given to the command gets the same answers as on a plain host, which has no isolation", async () => {
    const folder = mkdtempSync(join(tmpdir(), "ctxrec-demo-"));
    const ratings = ratingsWith().replace("user", "who");
    writeFileSync(join(folder, "given.csv"), ratings);
    const given = await startDemo(join(folder, "given.csv"), "--columns", "user=who");
    const host = await preview({
      ...{ configFile: false, root: CLI, base: "/some/folder/", build: { outDir: "site" } },
      preview: { host: "127.0.0.1", port: 0 },
    });
    onTestFinished(async () => {
      given.stop();
      await host.close();
      rmSync(folder, { recursive: true });
    });
    async function answers() {
      await textsOf(".title").toHaveLength(2);
      return { isolated: await page.evaluate("crossOriginIsolated"), list: await page.innerHTML(".ranking") };
    }

    await page.goto(given.url);
    const served = await answers();
    await page.goto(host.resolvedUrls.local[0]);
    await page.locator(".source").waitFor();
    await load({ "plain.csv": ratingsWith() });
    expect(served.isolated).toBe(true);
    expect(await answers()).toEqual({ ...served, isolated: false });
  });
});
