// One driver for both browsers: Chromium by its own protocol, and a stock Firefox by WebDriver BiDi.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import puppeteer from "puppeteer-core";

export const CLI = join(import.meta.dirname, "../../cli");

const find = (...programs) => spawnSync("which", programs, { encoding: "utf8" }).stdout.split("\n")[0];

export const BROWSERS = [
  // Chromium's sandbox refuses to start as root, which CI is.
  {
    name: "Chromium",
    browser: "chrome",
    args: ["--no-sandbox"],
    executablePath: find("chromium", "chromium-browser", "google-chrome"),
  },
  { name: "Firefox", browser: "firefox", executablePath: find("firefox-esr", "firefox") },
];

export async function startDemo(...args) {
  const child = spawn(process.execPath, [join(CLI, "dist/bin.js"), "demo", ...args]);
  const ended = once(child, "exit").then(() => Promise.reject(new Error(String(child.stderr.read()))));
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  return { url: String(line).trim(), stop: () => child.kill() };
}

/** Runs in the page. Of the visible matches, those in an open dialog count first, since it covers the rest. */
function locate(selector, name) {
  const nameOf = (element) => element.ariaLabel ?? (element.labels?.[0] ?? element).textContent.trim();
  const scope = document.querySelector("dialog[open]") ?? document;
  const usable = [...scope.querySelectorAll(selector)].filter((one) => one.checkVisibility() && !one.disabled);
  return usable.find((one) => nameOf(one) === name) ?? usable.find((one) => nameOf(one).startsWith(name));
}

/** A page, with the few things that a person does on it. Controls are found by their names, or the start of one. */
export async function openPage({ name, ...options }) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: { width: 1280, height: 900 } });
  const page = await browser.newPage();
  const logged = [];
  page.setDefaultTimeout(60_000);
  page.on("console", (message) => logged.push(message.text()));
  page.on("pageerror", (error) => logged.push(error.message));
  const control = (selector, name) => page.waitForFunction(locate, { polling: 30 }, selector, name);

  return {
    ...{ page, logged, control, close: () => browser.close() },
    click: async (name) => (await control("button, a, summary, input", name)).evaluate((element) => element.click()),
    select: async (name, value) => (await control("select", name)).select(value),
    async type(name, text) {
      await (await control("input", name)).evaluate((input) => [input.focus(), input.select()].length);
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },
    texts: (selector) =>
      page.$$eval(selector, (all) =>
        all.filter((one) => one.checkVisibility()).map((one) => one.value || one.textContent),
      ),
    drop: (files) =>
      page.evaluate((files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of Object.entries(files))
          dataTransfer.items.add(new File([typeof text === "string" ? text : Uint8Array.from(text)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      }, files),
  };
}
