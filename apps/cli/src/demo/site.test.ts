import { InputError } from "@ctxrec/data";
import { expect, test } from "vitest";
import { demoSite } from "./site";

function serve(bundlePlugins = async () => ["export default 1"]) {
  const files = [{ name: "r.csv", role: "ratings", read: async () => new Blob(["user,item"]) }];
  const site = demoSite(import.meta.dirname, { files, options: { skipInvalid: true }, bundlePlugins });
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

test("bundles the plugins anew for each load of the page, and tells it of a slip", async () => {
  let version = 0;
  const { get, key } = serve(async () => {
    if (++version > 2) throw new InputError("a slip");
    return [`export default ${version}`];
  });
  for (const expected of ["export default 1", "export default 2"]) {
    expect(await (await get(`/given/${key}`)).json()).toMatchObject({ plugins: 1 });
    expect(await (await get(`/given/${key}/plugins/0`)).text()).toBe(expected);
  }
  expect((await get(`/given/${serve().key}/plugins/0`)).status).toBe(404);
  expect(await (await get(`/given/${key}`)).text()).toBe("a slip");
});

test("the link for the browser's command line works once", async () => {
  const { get, page, launch } = serve();
  expect((await get(launch)).headers.get("Location")).toBe(page);
  expect((await get(launch)).status).toBe(410);
});
