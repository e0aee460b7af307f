import { expect, test } from "vitest";
import { demoSite } from "./site";

function serve() {
  const files = [{ name: "r.csv", role: "ratings", read: async () => new Blob(["user,item"]) }];
  const site = demoSite(import.meta.dirname, { files, options: { skipInvalid: true } });
  const get = (path) => site.fetch(new Request(`http://localhost${path}`));
  return { ...site, get, key: site.page.split("=")[1] };
}

test("gives the files only to a request with this run's key, and to no other origin or cache", async () => {
  const { get, key } = serve();
  const response = await get(`/given/${key}/0`);
  expect(await response.text()).toBe("user,item");
  expect(response.headers.get("Cross-Origin-Resource-Policy")).toBe("same-origin");
  expect(response.headers.get("Cache-Control")).toBe("no-store");
  for (const path of [`/given/${serve().key}`, `/given/${serve().key}/0`, "/given", "/r.csv"])
    expect((await get(path)).status).toBe(404);
});

test("the link for the browser's command line works once", async () => {
  const { get, page, launch } = serve();
  expect((await get(launch)).headers.get("Location")).toBe(page);
  expect((await get(launch)).status).toBe(410);
});
