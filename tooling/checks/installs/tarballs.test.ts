import { readFileSync } from "node:fs";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { describe, expect, inject, test } from "vitest";
import { run } from "../src/shell";

const tarballs = inject("tarballs");

describe.each(Object.entries({ ...tarballs, root: inject("rootTarball") }))("%s", (name, path) => {
  test("has a licence, a README and nothing but its build", async () => {
    const files = (await run(".", "tar", "-tzf", path)).trim().split("\n");
    const beside = files.filter((file) => !/^package\/(apps\/cli\/)?(dist\/|site\/|bin\.js|CHANGELOG)/.test(file));
    expect(beside.sort()).toEqual(["package/LICENSE", "package/README.md", "package/package.json"]);
  });

  test("is clean under publint", async () => {
    const tarball = new Uint8Array(readFileSync(path)).buffer;
    const { messages } = await publint({ pack: { tarball }, level: "warning" });
    expect(messages).toEqual([]);
  });

  if (name !== "@ctxrec/cli")
    test("has types that resolve in Node, in CommonJS and in bundlers", async () => {
      const { types, problems } = await checkPackage(createPackageFromTarballData(readFileSync(path)));
      expect({ types, problems }).toEqual({ types: { kind: "included" }, problems: [] });
    });
});

test("the CLI carries the licences of what it bundles", async () => {
  const text = await run(".", "tar", "-xzOf", tarballs["@ctxrec/cli"], "package/dist/THIRD-PARTY-NOTICES.txt");
  expect(text).toMatch(/^commander \S+ \(MIT\)\n\n.*MIT License/m);
  expect(text).toMatch(/^zod /m);
});
