import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dataset, isInputError } from "@ctxrec/data";
import { buildDataset, textAt } from "@ctxrec/data/internal";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { csvChunks, describeDataset, jsonChunks, parseTable } from "./index";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const read = async (source, options) => buildDataset(await parseTable(source, options)).data;
const grid = ({ size, columns }) =>
  Array.from({ length: size }, (_, row) => columns.map((column) => textAt(column, row)));
const cellsOf = ({ space, codes, values, ratings }) => ({ dimensions: space.dimensions, codes, values, ratings });

async function* pieces(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

const rows = [
  { user: "9007199254740993", item: "Up, again", rating: 4.5, place: "Café", timestamp: "2024-06-01T20:30" },
  { user: "7", item: "Heat", rating: 0, place: null, timestamp: "2024-06-03T09:00" },
];
const csv = `${Papa.unparse(rows, { newline: "\n" })}\n`;
const parted = (mark) => [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => row.join(mark)).join("\n");
const bare = (text) => text.replace('"9007199254740993"', "9007199254740993");

describe("the same Dataset as the clean rows", () => {
  test.each(
    Object.entries({
      commas: csv,
      tabs: parted("\t"),
      bars: parted("|"),
      "double colons": parted("::"),
      "semicolons and a decimal comma": parted(";").replace("4.5", "4,5"),
      "a line for Excel": `sep=;\n${parted(";")}`,
      "a byte-order mark": `\ufeff${csv}`,
      "Windows line ends": csv.replaceAll("\n", "\r\n"),
      "old Mac line ends": csv.replaceAll("\n", "\r"),
      "mixed line ends": csv.replace("\n", "\r").replace("\n", "\r\n"),
      "two files joined, each with its mark": rows.map((row) => `\ufeff${Papa.unparse([row])}`).join("\n"),
      "empty rows": csv.replaceAll("\n", "\n\n  \n,,,,\n"),
      "a title": `Ratings, June 2024\nExported by,ana\n\n${csv}`,
      "a code fence": `\`\`\`csv\n${csv}\`\`\`\n`,
      "two files joined": rows.map((row) => Papa.unparse([row])).join("\n"),
      "a padded title": `Ratings,,,,\n,,,,\n${csv}`,
      "an empty last column": csv.replaceAll("\n", ",\n"),
      "quotes and spaces": Papa.unparse(rows, { quotes: true }).replaceAll('","', '", "'),
      "UTF-16": Buffer.from(`\ufeff${csv}`, "utf16le"),
      "big-endian UTF-16": Buffer.from(`\ufeff${csv}`, "utf16le").swap16(),
      gzip: gzipSync(csv),
      "a Blob": new Blob([csv]),
      JSON: bare(JSON.stringify(rows, null, 2)),
      "wrapped JSON": JSON.stringify({ count: 2, ratings: rows }),
      "JSON Lines": bare(rows.map((row) => JSON.stringify(row)).join("\r\n\r\n")),
      "Parquet from pyarrow": fixture("ratings.parquet"),
      "xlsx from openpyxl": fixture("ratings.xlsx"),
    }),
  )("%s", async (_, source) => expect(cellsOf(await read(source))).toEqual(cellsOf(dataset(rows))));

  test("another encoding, once it is named", async () => {
    const bytes = Buffer.from(csv, "latin1");
    await expect(read(bytes)).rejects.toThrow('{ encoding: "windows-1252" }');
    expect(cellsOf(await read(bytes, { encoding: "windows-1252" }))).toEqual(cellsOf(dataset(rows)));
    const table = await parseTable(Buffer.from("user,item\n\x80,\x92", "latin1"), { encoding: "windows-1252" });
    expect(grid(table)).toEqual([["€", "’"]]);
  });
});

describe("published layouts", () => {
  const expected = cellsOf(dataset([{ user: 1, item: 20, rating: 3, timestamp: 900000000 }]));

  test.each([
    "1\t20\t3\t900000000\n",
    "1::20::3::900000000\n",
    "userId,movieId,rating,timestamp\r\n1,20,3.0,900000000",
  ])("MovieLens ratings: %j", async (text) => expect(cellsOf(await read(text))).toEqual(expected));

  test("MovieLens attributes", async () => {
    const items = await parseTable('20::"Up": A Tale, The (2009)::Kids|Comedy\n21::Heat::Crime', {
      holdsAttributes: true,
    });
    const users = await parseTable("1|24|F|writer|01234\n2|53|M|other|T8H1N\n", { holdsAttributes: true });
    const described = describeDataset(dataset(await parseTable("1::20::3"), { users, items }));
    expect(described.slice(3).map(({ column, type }) => `${column} ${type}`)).toEqual([
      "age number",
      "gender category",
      "occupation category",
      "zip category",
      "title label",
      "genres set",
    ]);
    expect(grid(items)[0][1]).toBe('"Up": A Tale, The (2009)');
  });

  test("CARSKit's compact format", async () => {
    const data = await read("userid,itemid,rating,Time,Location\n1,tt1,2,NA,NA\n1,tt1,5,Weekend,Home\n");
    expect(data.codes.slice(2).map((codes) => [...codes])).toEqual([
      [-1, 0],
      [-1, 0],
    ]);
  });

  test("with no header, a first row with empty cells is kept", async () => {
    expect([...(await read("1,1,5,,\n1,2,4,Sat,home\n2,2,3,Sun,out\n")).ratings]).toEqual([5, 4, 3]);
  });

  test("one column of users, and a row index without a name", async () => {
    expect(grid(await parseTable("User ID\nAna Lee\nBo Li\n"))).toEqual([["Ana Lee"], ["Bo Li"]]);
    expect((await read(",user,item,rating\n0,a,x,1\n1,a,y,2\n")).space.dimensions).toHaveLength(2);
  });
});

describe("a message that names the cause", () => {
  const header = "user,item,rating\n";
  test.each([
    [`Title\n\n${header}a,"x\r\ny",1\n\nb,y,four\n`, 'r.csv line 7: rating "four" is not a number'],
    [`${header}a,x,1\nb,y\nc,z,3\n`, 'line 3: rating "" is not a number'],
    [`${header}a,x,1\nb,y,4,5\nc,z,3\n`, "line 3: has 4 fields"],
    [`${header}a,"x,1\nb,y,2\n`, "line 2: a quote is never closed"],
    [
      'user\titem\trating\na\t"Weird Al\t1\nb\tx\t2\nc\t12"\t3\nd\ty\t4\n',
      "line 2: a quote opens here and closes on line 4",
    ],
    ['user,item\na,"Weird Al\nb,12"\nc,x\n', "line 2: a quote opens here and closes on line 3"],
    ["user;item;rating\na;x;1.234\n", "decimal"],
    ["user,item,day,day\na,x,1,2\n", 'two columns are named "day"'],
    ['{"user":1,"item":1,"rating":1}\n\n{"user":1,"item":2,"rating":"x"}', 'line 3: rating "x"'],
    ['[{"user":1,', "not valid JSON"],
    ["", "is empty"],
    [header, "no ratings"],
    ["<!DOCTYPE html>", "is HTML"],
    [Buffer.from(csv, "utf16le"), '{ encoding: "windows-1252" }'],
    [Buffer.from("user,item\na,é").subarray(0, -1), '{ encoding: "windows-1252" }'],
    [gzipSync(csv).subarray(0, -12), "cannot be read as gzip"],
    [fixture("ratings.parquet").subarray(0, 500), "cannot be read as Parquet"],
    [fixture("stray-cell.xlsx"), "limit of 20,000,000 cells"],
    [`${header}a,${"x".repeat(1_000_001)},1\n`, "line 2: more than the limit of 1,000,000 bytes in a field"],
    [gzipSync(`${header}a,x,1\na,"${"x".repeat(9e6)}`), "limit of 4,000,000 bytes in a row"],
    [`${"a,".repeat(3000)}\n`, "limit of 2,000 columns"],
  ])("%#", (source, message) => expect(read(source, { name: "r.csv" })).rejects.toThrow(message));
});

describe("properties", () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab ,;|:"\t\r\né€😀'), maxLength: 6 });
  const table = fc.array(
    fc.tuple(
      text.map((id) => `u${id}`),
      text,
      fc.nat(5).map(String),
      text,
    ),
    { minLength: 1 },
  );
  const names = ["user", "item", "rating", "place"];

  test("what Papa Parse writes in any dialect reads back, however the bytes are cut", async () => {
    const dialect = fc.record({
      delimiter: fc.constantFrom(",", ";", "\t", "|"),
      newline: fc.constantFrom("\n", "\r\n", "\r"),
      quotes: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(
        table,
        dialect,
        fc.constantFrom("utf8", "utf16le"),
        fc.nat(20),
        async (data, config, encoding, size) => {
          const bytes = Buffer.from(`\ufeff${Papa.unparse({ fields: names, data }, config)}`, encoding);
          expect(grid(await parseTable(pieces(bytes, size + 1)))).toEqual(data);
        },
      ),
    );
  });

  test("what is written reads back, here and in other parsers", async () => {
    await fc.assert(
      fc.asyncProperty(table, async (data) => {
        const [asCsv, asJson] = [csvChunks, jsonChunks].map((write) => [...write(names, data)].join(""));
        expect(Papa.parse(asCsv, { delimiter: ",", newline: "\n" }).data.slice(1, -1)).toEqual(data);
        expect(JSON.parse(asJson).map(Object.values)).toEqual(data);
        for (const written of [asCsv, asJson]) expect(grid(await parseTable(written))).toEqual(data);
      }),
    );
  });

  test("damaged files give a Dataset or an InputError", async () => {
    const files = [
      csv,
      parted("::"),
      JSON.stringify(rows),
      gzipSync(csv),
      fixture("ratings.parquet"),
      fixture("ratings.xlsx"),
    ];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...files), fc.array(fc.tuple(fc.nat(), fc.nat(255))), async (file, edits) => {
        const bytes = Buffer.from(file);
        for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
        const outcome = await read(bytes).catch((error) => error);
        expect(outcome).toSatisfy((result) => isInputError(result) || result.ratings?.every(Number.isFinite));
      }),
      { numRuns: 300 },
    );
  });
});

describe("a damaged Parquet page is refused before it is unrolled", () => {
  test.each([
    ["a run of two billion values", { 69: [0xfe, 0xff, 0xff, 0xff, 0x0f] }, "run is longer than its page"],
    ["more values than the column has", { 50: [0x7e] }, "page is larger than its column"],
    ["levels of no stated length, and an empty run", { 59: [0x35], 66: [0] }, "run starts outside its page"],
  ])("%s", async (_, edits, reason) => {
    const bytes = fixture("pages.parquet");
    expect((await parseTable(bytes)).size).toBe(40);
    for (const [at, values] of Object.entries(edits)) bytes.set(values, Number(at));
    await expect(parseTable(bytes)).rejects.toThrow(reason);
  });
});

test("a review of several lines, with commas, is one row", async () => {
  const review = "Great\nfast, cheap, good";
  expect(grid(await parseTable(`user,item,review\na,x,"${review}"\n`))).toEqual([["a", "x", review]]);
});

test("JSON Lines may start with a long line, and lists of objects are left out with a note", async () => {
  const first = { user: "a", review: "z ".repeat(45_000), genres: [{ id: 1, name: "Action" }] };
  const table = await parseTable(`${JSON.stringify(first)}\n{"user":"b","genres":[]}`);
  expect(grid(table)).toEqual([
    ["a", first.review],
    ["b", ""],
  ]);
  expect(table.notes).toEqual(["input: left out genres, whose lists hold no plain values."]);
});

test("a column of very many values, across many chunks, keeps every one", async () => {
  const ids = Array.from({ length: 300_000 }, (_, k) => (k % 1000 ? `u${k}` : `é${k}`));
  const table = await parseTable(`user,item\r\n${ids.map((id) => `${id},"a\nb"\r\n`).join("")}`);
  expect(ids.every((id, row) => textAt(table.columns[0], row) === id)).toBe(true);
  expect(table.locate(299_999)).toBe("line 600000");
});

test("text stays text in a spreadsheet", () => {
  const written = [
    ...csvChunks(
      ["id", "n"],
      [
        ["=SUM(A1)", -2],
        ["@x", "-3"],
        ["a;=1", Number.NaN],
      ],
      { spreadsheet: true },
    ),
  ];
  expect(written.join("")).toBe(`\ufeffid,n\n'=SUM(A1),-2\n'@x,-3\n"a;=1",\n`);
});
