import fs from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { points, trained } from "../test/shop";
import { loadFile, saveFile } from "./node";

const [old, next] = await Promise.all([trained({ up: 2 }), trained({ up: 3 })]);
const estimateIn = async (file) => (await loadFile(file, [points])).predict({ item: "up" }).estimate;
let folder = "";
let path = "";

beforeEach(async () => {
  folder = await fs.mkdtemp(join(tmpdir(), "ctxrec-model-"));
  path = join(folder, "model");
  await saveFile(old, path);
});
afterEach(() => fs.rm(folder, { recursive: true }));

test("replaces a model through a link, with its permissions, and leaves nothing behind", async () => {
  await fs.chmod(path, 0o600);
  await fs.symlink(path, join(folder, "latest"));
  await saveFile(next, join(folder, "latest"));
  expect(await estimateIn(path)).toBe(3);
  expect((await fs.stat(path)).mode & 0o777).toBe(0o600);
  expect(await fs.readdir(folder)).toEqual(["latest", "model"]);
});

test("the old model is whole halfway through a write, and after the disk fills up", async () => {
  let halfway = 0;
  vi.spyOn(fs, "writeFile").mockImplementationOnce(async (file, bytes) => {
    await fs.appendFile(file, bytes.subarray(0, bytes.length / 2));
    halfway = await estimateIn(path);
    throw Object.assign(new Error("ENOSPC"), { errno: -constants.errno.ENOSPC });
  });
  await expect(saveFile(next, path)).rejects.toThrow(`${path}: cannot write the model file: no space left on device`);
  expect([halfway, await estimateIn(path)]).toEqual([2, 2]);
  expect(await fs.readdir(folder)).toEqual(["model"]);
});

test("says what is wrong with a path", async () => {
  await expect(estimateIn(join(folder, "none"))).rejects.toThrow("none: cannot read the model file: no such file");
  await expect(estimateIn(folder)).rejects.toThrow("not a regular file");
  await expect(saveFile(next, folder)).rejects.toThrow("not a regular file");
  await expect(saveFile(next, join(folder, "no", "model"))).rejects.toThrow("cannot write the model file: no such");
});

test("refuses a huge file of another sort by its first bytes", async () => {
  await fs.writeFile(path, "user,item,rating\n");
  await fs.truncate(path, 2 ** 32);
  await expect(estimateIn(path)).rejects.toThrow(`${path}: this is not a ctxrec model file`);
});
