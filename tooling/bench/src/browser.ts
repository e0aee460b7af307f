import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, chromium } from "playwright-core";
import which from "which";
import type { Case, Timing } from "./case";
import { built } from "./processes";

const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** The peak memory of the page's process, which only Linux tells. */
async function peakOfPage(browser: Browser): Promise<number | undefined> {
  if (process.platform !== "linux") return undefined;
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]));
  return Math.max(...peaks) / 1024;
}

/** The library in a Web Worker of a cross-origin isolated page, in the Chromium on PATH. */
export async function timeBrowser(given: Case): Promise<Timing> {
  const browser = await chromium.launch({ executablePath: await which("chromium") });
  const site = createServer(({ url }, response) => {
    const [type, body] =
      url === "/worker.js" ? ["javascript", readFileSync(built("in-browser.global.js"))] : ["html", ""];
    response.writeHead(200, { ...ISOLATED, "Content-Type": `text/${type}; charset=utf-8` }).end(body);
  }).listen(0, "127.0.0.1");
  try {
    await once(site, "listening");
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}/`);
    const answer = await page.evaluate(
      (message) =>
        new Promise<Timing & { error?: string }>((resolve) => {
          const worker = new Worker("/worker.js");
          worker.onmessage = ({ data }) => resolve(data);
          worker.postMessage(message);
        }),
      given,
    );
    if (answer.error) throw new Error(answer.error);
    return { ...answer, megabytes: await peakOfPage(browser) };
  } finally {
    await browser.close();
    site.close();
  }
}
