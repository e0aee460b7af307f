import { Ajv2020 } from "ajv/dist/2020";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openApiDocument } from "./openapi";
import { QUERIES } from "./queries";
import { WRITES } from "./writes";

const { paths } = JSON.parse(JSON.stringify(openApiDocument("", { reads: false, writes: true })));
const ajv = new Ajv2020({ strictTypes: false });
const documented = (method, path) => ajv.compile(paths[path][method].requestBody.content["application/json"].schema);

function passes(check, body) {
  try {
    return Boolean(check(Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null))));
  } catch {
    return false;
  }
}

const scalar = fc.constantFrom("ana", "", " ", "a\0", "low", "never", 0, 1, 0.5, -1, 1001, 5001, 2 ** 53, true, null);
const anything = fc.oneof(
  { arbitrary: scalar, weight: 3 },
  fc.array(scalar, { maxLength: 2 }),
  fc.dictionary(fc.constantFrom("gt", "year"), scalar),
  fc.array(fc.dictionary(fc.constantFrom("item", "rating", "use"), scalar), { maxLength: 1 }),
);
const objectOf = (names) => fc.dictionary(fc.constantFrom(...names, "stray"), anything, { maxKeys: 2 });

function agree(isValid, check, bodies) {
  const verdicts = new Set();
  const property = fc.property(bodies, (body) => {
    verdicts.add(isValid(body));
    expect(isValid(body)).toBe(passes(check, body));
  });
  fc.assert(property, { numRuns: 250 });
  expect(verdicts.size).toBe(2);
}

test.each(QUERIES)("the document and $path accept the same bodies", ({ path, request, check }) => {
  agree(documented("post", path), check, objectOf(Object.keys(request.shape)));
});

test.each(WRITES.filter(({ request }) => request))("the document and $path accept the same bodies", (route) => {
  const [[list, rows]] = Object.entries(route.request.shape);
  const least = list === "events" ? { item: "Up" } : { id: "Up" };
  const bodies = objectOf(Object.keys(rows.element.shape)).map((row) => ({ [list]: [{ ...least, ...row }] }));
  agree(documented(route.method.toLowerCase(), route.path), route.write, bodies);
});

test("it has the writes only where there are any, each with the token", () => {
  expect(paths["/users/{id}"].delete).toMatchObject({ security: [{ token: [] }], parameters: [{ name: "id" }] });
  const readOnly = Object.keys(openApiDocument("", { reads: false }).paths);
  expect(readOnly).toEqual(["/recommend", "/predict", "/explain", "/similar", "/health", "/metrics"]);
});
