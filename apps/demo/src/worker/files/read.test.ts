import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { withDropped, withRole } from "../../files/list";
import { readFiles } from "./read";

const RATINGS = "user,item,rating,city\nana,Up,5,Lyon\nben,Up,4,Rome\nana,Heat,2,Rome\nben,Heat,3,Lyon";
const ITEMS = "item,title\nUp,Up (2009)\nHeat,Heat (1995)";

const drop = (files, onto = []) =>
  withDropped(
    onto,
    Object.entries(files).map(([name, text]) => ({ name, bytes: new Blob([text]) })),
  );
const read = (files, onto) => readFiles(drop(files, onto?.files));
const withOptions = ({ files }, name, options) =>
  readFiles(files.map((file) => (file.name === name ? { ...file, options } : file)));
const rolesOf = ({ files }) => Object.fromEntries(files.map(({ name, sheet, role }) => [sheet ?? name, role]));
const attributesOf = ({ reading }, d) => reading.data.space.dimensions[d].attributes;

describe("roles", () => {
  test("come from the columns, in any order", async () => {
    const files = { a: "city,country\nLyon,FR\nRome,IT", b: "item,year\nUp,2009", c: RATINGS, d: "user,age\nana,30" };
    expect(rolesOf(await read(files))).toEqual({ a: "city", b: "items", c: "ratings", d: "users" });
  });

  test("or, with no header, from the names", async () => {
    const files = {
      "ratings.dat": "1::7::5::978300760\n2::7::3::978300761",
      "movies.dat": "7::Up (2009)::Family|Comedy\n8::Heat (1995)::Action",
    };
    expect(rolesOf(await read(files))).toEqual({ "ratings.dat": "ratings", "movies.dat": "items" });
  });

  test("or, for a key called id, from the ids", async () => {
    const files = {
      a: "id,name,genres\nUp,Up (2009),Family|Comedy\nHeat,Heat (1995),Action",
      b: "id,name\nana,Ana\nben,Ben",
    };
    expect(rolesOf(await read(files, await read({ c: RATINGS })))).toEqual({ a: "items", b: "users", c: "ratings" });
  });

  test("a log holds the ratings, whatever its name", async () => {
    expect(rolesOf(await read({ "users.csv": "user,item\nana,Up" }))).toEqual({ "users.csv": "ratings" });
  });

  test("ratings named hotels.csv, with an unknown user column, are no table of items", async () => {
    const hotels = "whom,hotel,rating,trip\nx,Up,5,work\nx,Heat,4,fun\ny,Up,1,fun\ny,Heat,2,work";
    const outcome = await read({ "hotels.csv": hotels }, await read({ old: RATINGS }));
    expect(outcome.fault).toMatchObject({ file: outcome.files[1].id, fields: ["columns"] });
    const mended = await withOptions(outcome, "hotels.csv", { columns: { user: "whom" } });
    expect(rolesOf(mended)).toEqual({ old: "not used", "hotels.csv": "ratings" });
    expect(mended.reading.data.space.dimensions[0].members).toEqual(["x", "y"]);
  });

  test("each sheet of a workbook has its own", async () => {
    const outcome = await read({ "book.xlsx": readFileSync(new URL("fixtures/sheets.xlsx", import.meta.url)) });
    expect(rolesOf(outcome)).toEqual({ notes: "not used", ratings: "ratings", items: "items" });
    expect(attributesOf(outcome, 1)[0].texts).toEqual(["Up (2009)", "Heat (1995)"]);
    expect(Object.keys(outcome.files[2].form)).toEqual(["types", "ignore"]);
  });

  test("new ratings set the old files aside, and they can be had back", async () => {
    const outcome = await read({ b: RATINGS.replaceAll("ana", "eve") }, await read({ a: RATINGS, i: ITEMS }));
    expect(rolesOf(outcome)).toEqual({ a: "not used", i: "not used", b: "ratings" });
    const [a, i] = outcome.files;
    const back = await readFiles(withRole(withRole(outcome.files, a.id, "ratings"), i.id, "items"));
    expect(back.reading.data.space.dimensions[0].members).toEqual(["ana", "ben"]);
    expect(attributesOf(back, 1)).toHaveLength(1);
  });
});

describe("no file is lost", () => {
  const BAD = RATINGS.replace("5", "five");

  test("to a drop that comes while it is being read", async () => {
    expect(rolesOf(await readFiles(drop({ i: ITEMS }, drop({ r: RATINGS }))))).toEqual({ r: "ratings", i: "items" });
  });

  test("to a drop that comes while it waits for a correction, which it gets by being dropped again", async () => {
    const waiting = await read({ i: ITEMS }, await read({ r: BAD }));
    expect(waiting.fault).toMatchObject({ file: waiting.files[0].id, fields: ["skipInvalid"] });
    expect(waiting.fault.message).toMatch(/^r line 2: .*“skip invalid”/);
    const mended = await read({ r: RATINGS }, waiting);
    expect(rolesOf(mended)).toEqual({ i: "items", r: "ratings" });
    expect(mended.reading.data.size).toBe(4);
  });

  test("to a drop that cannot be read, and is removed", async () => {
    const { files } = await read({ bad: BAD }, await read({ r: RATINGS, i: ITEMS }));
    expect(rolesOf(await readFiles(files.slice(0, 2)))).toEqual({ r: "ratings", i: "items" });
  });

  test("for coming before its ratings", async () => {
    const early = await read({ i: ITEMS });
    expect(early.fault.message).toContain("None of these files holds ratings");
    expect(rolesOf(await read({ r: RATINGS }, early))).toEqual({ i: "items", r: "ratings" });
  });

  test("to a reload: it gets its options back", async () => {
    const { files } = await withOptions(await read({ r: BAD }), "r", { skipInvalid: true });
    const reloaded = files.map(({ bytes, ...file }) => file);
    expect((await read({ r: BAD }, { files: reloaded })).reading.data.size).toBe(3);
  });

  test("in silence, if the browser can no longer read it", async () => {
    const stale = { slice: () => ({ arrayBuffer: () => Promise.reject(new TypeError("network error")) }) };
    const { fault } = await readFiles(withDropped([], [{ name: "r", bytes: stale }]));
    expect(fault.message).toBe("r is a folder, or has changed on disk. Drop the file again.");
  });
});

describe("each file has its own", () => {
  test("encoding", async () => {
    const latin = Buffer.from("item,title\nUp,Là-haut\nHeat,Heat (1995)", "latin1");
    const refused = await read({ r: RATINGS.replaceAll("ana", "Zoë"), i: latin });
    expect(refused.fault).toMatchObject({ file: refused.files[1].id, fields: ["encoding"] });
    const outcome = await withOptions(refused, "i", { encoding: "latin1" });
    expect(outcome.reading.data.space.dimensions[0].members).toContain("Zoë");
    expect(attributesOf(outcome, 1)[0].texts).toContain("Là-haut");
  });

  test("types", async () => {
    const files = { r: RATINGS, u: "user,year\nana,1980\nben,1975", i: "item,year\nUp,2009\nHeat,1995" };
    const outcome = await withOptions(await read(files), "i", { types: { year: "category" } });
    expect([0, 1].map((d) => attributesOf(outcome, d)[0].type)).toEqual(["number", "category"]);
  });
});
