import fs from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { biases } from "@ctxrec/baselines";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { points, shop, trained } from "../test/shop";
import { train } from ".";
import { loadFile, saveFile, updateFile } from "./node";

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

test("does not overwrite a file that is not a model", async () => {
  await fs.writeFile(path, "user,item,rating\n");
  await expect(saveFile(next, path)).rejects.toThrow("not a model, and saving would overwrite it");
  expect(await fs.readFile(path, "utf8")).toBe("user,item,rating\n");
});

test("waits for a reader that holds the old model open, and keeps the new one if it cannot take its place", async () => {
  const fails = (code) => vi.spyOn(fs, "rename").mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  fails("EPERM");
  await saveFile(next, path);
  expect(await estimateIn(path)).toBe(3);
  fails("EIO");
  const { message } = await saveFile(old, path).catch((error) => error);
  expect([await estimateIn(path), await estimateIn(message.split("The new model is in ")[1])]).toEqual([3, 2]);
});

const ratingBy = (user) => ({ ratings: [{ user, item: "up", rating: 3 }] });
const usersIn = async (file) => (await loadFile(file, [biases])).space.dimensions[0].members.filter(Boolean).sort();

test("updates of one file take turns, and all are kept", async () => {
  await saveFile(await train(biases(), shop()), path);
  const updates = [ratingBy("eve"), { forget: ["ana"] }, ratingBy("fay")];
  await Promise.all(updates.map((update) => updateFile(path, [biases], update)));
  expect(await usersIn(path)).toEqual(["ben", "cy", "dee", "eve", "fay"]);
  expect(await fs.readdir(folder)).toEqual(["model"]);
});

test("a model that is saved during an update is updated, and not overwritten", async () => {
  const model = await train(biases(), shop());
  await saveFile(model, path);
  vi.spyOn(fs, "chmod").mockImplementationOnce(() => saveFile(model.update(ratingBy("fay")), path));
  await updateFile(path, [biases], ratingBy("eve"));
  expect(await usersIn(path)).toEqual(["ana", "ben", "cy", "dee", "eve", "fay"]);
});

test("a copy gets no wider permissions than its source", async () => {
  await saveFile(await train(biases(), shop()), path);
  await fs.chmod(path, 0o600);
  const [fresh, open] = [join(folder, "fresh"), join(folder, "open")];
  await saveFile(old, open);
  await fs.chmod(open, 0o644);
  for (const out of [fresh, open]) {
    await updateFile(path, [biases], ratingBy("eve"), { out });
    expect((await fs.stat(out)).mode & 0o777).toBe(0o600);
  }
});
