import { readFileSync } from "node:fs";
import { dataset } from "@ctxrec/data";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { columnsOf } from "../fixtures/columns";
import { parseTable } from "../index";
import { formatOf } from "../parse";

const read = (name, options) => parseTable(readFileSync(new URL(`fixtures/${name}.xlsx`, import.meta.url)), options);

test.each(["d1904_true", "iso_dates"])("%s has 20:30 on 1 to 4 June 2024", async (name) => {
  expect([...dataset(await read(name)).values[2]]).toEqual([1, 2, 3, 4].map((day) => Date.UTC(2024, 5, day, 20, 30)));
});

test.each([
  ["clock1904", "clock", ["08:30:00", "18:00:00", "12:00:00", "23:15:00"]],
  ["duration", "length", ["1", "5", "26", "60"]],
  ["merged_context", "companion", ["kids", "kids", "alone", "alone"]],
  ...["chartsheet", "no_r", "hidden"].map((name) => [name, "user", ["a", "b", "c", "d"]]),
])("%s gives its %s", async (name, column, expected) => {
  expect(columnsOf(await read(name))[column]).toEqual(expected);
});

test("a hidden sheet is read when it is named, and a sheet that is not there is refused", async () => {
  expect(columnsOf(await read("hidden", { sheet: "lookup" }))).not.toHaveProperty("user");
  await expect(read("hidden", { sheet: "June" })).rejects.toThrow('has the sheets Sheet, but no "June"');
});

test("a workbook lists its visible sheets, and text has none", async () => {
  const hidden = readFileSync(new URL("fixtures/hidden.xlsx", import.meta.url));
  expect(await formatOf(hidden)).toEqual({ format: "xlsx", sheets: ["Sheet"] });
  expect(await formatOf("user,item")).toEqual({ format: "text", sheets: [] });
});

/** A workbook of one sheet, whose elements have a prefix, as some writers give them. */
function workbook(rows, { strings = "", after = "" } = {}) {
  const link = (id, kind) => `<Relationship Id="${id}" Type="/${kind}" Target="${kind}.xml"/>`;
  const parts = {
    "xl/workbook.xml": '<workbook><sheet name="A" r:id="1"/></workbook>',
    "xl/_rels/workbook.xml.rels": `<all>${link(1, "worksheet")}${link(2, "sharedStrings")}</all>`,
    "xl/sharedStrings.xml": `<sst>${strings}</sst>`,
    "xl/worksheet.xml": `<x:sheet>${rows.map((cells) => `<x:row>${cells.join("")}</x:row>`).join("")}${after}</x:sheet>`,
  };
  return parseTable(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
const cell = (value, type = "str") => `<x:c t="${type}"><x:f>A1</x:f><x:v>${value}</x:v></x:c>`;
const HEADER = [cell("user"), cell("item")];
const withUsers = (...ids) => workbook([HEADER, ...ids.map((id) => [cell(id, "n"), cell("x")])]);

test("ids that Excel has rounded are refused, and long ones that are whole keep every digit", async () => {
  for (const table of [await read("bigid_excel"), await withUsers("4000123412341230", "4000123412341250")])
    expect(() => dataset(table)).toThrow(/row 2: user .* is an id that a spreadsheet has rounded/);
  const whole = ["9007199254740990", "9007199254740993"];
  expect(columnsOf(await withUsers(...whole)).user).toEqual(whole);
});

test("shared, rich and escaped text, errors and truth values, under a merged title", async () => {
  const strings =
    "<si><r><t>Tom &amp; </t></r><r><t>Jerry_x0021_</t></r><rPh><t>tomu</t></rPh></si><si><t>ana</t></si>";
  const rows = [
    [cell("June")],
    [...HEADER, cell("late")],
    [cell(1, "s"), cell(0, "s"), cell(1, "b")],
    [cell(7, "n"), cell("Up"), cell("#N/A", "e")],
  ];
  expect(columnsOf(await workbook(rows, { strings, after: '<x:mergeCell ref="A1:C1"/>' }))).toEqual({
    user: ["ana", "7"],
    item: ["Tom & Jerry!", "Up"],
    late: ["true", ""],
  });
});
