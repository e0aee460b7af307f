import { querySchema } from "@ctxrec/core/internal";
import * as z from "zod";
import { LIMITS } from "./limits";
import { QUERIES, type QueryRoute } from "./queries";
import { errorSchema, writtenSchema } from "./responses";
import { pathRequest, WRITES } from "./writes";

/** The library bounds a numeric id by a function, which no converter can read. */
const numericId = querySchema.shape.user.unwrap().unwrap().options[1];

function schemaOf(schema: z.ZodType) {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema }) => {
      // To OpenAPI this would mean that a request may not hold the field.
      delete jsonSchema.readOnly;
      // The library also takes Dates and bigints. JSON has neither, and each would stand here as "anything".
      if (jsonSchema.anyOf) jsonSchema.anyOf = jsonSchema.anyOf.filter((choice) => Object.keys(choice).length > 0);
      if (jsonSchema.additionalProperties) jsonSchema.maxProperties = LIMITS.names;
      if (zodSchema === numericId)
        Object.assign(jsonSchema, { minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER });
    },
  });
  return converted;
}

const json = (schema: object) => ({ "application/json": { schema } });

/** A query's fields may be null, which counts as left out. */
function querySchemaOf({ request, exclusive, needs }: QueryRoute): object {
  const { properties = {}, ...schema } = schemaOf(request);
  const gives = (...names: string[]) => ({
    required: names,
    properties: Object.fromEntries(names.map((name) => [name, { not: { type: "null" } }])),
  });
  const clashes = exclusive.flatMap((names) =>
    names.flatMap((name, k) => names.slice(k + 1).map((other) => gives(name, other))),
  );
  const nullable = Object.entries(properties).map(([name, field]) => {
    const { description, ...rest } = field as z.core.JSONSchema.BaseSchema;
    return [name, { description, anyOf: [rest, { type: "null" }] }];
  });
  return {
    ...schema,
    properties: Object.fromEntries(nullable),
    additionalProperties: { type: "null" },
    ...(clashes.length > 0 && { not: { anyOf: clashes } }),
    ...(needs && { anyOf: needs.map((name) => gives(name)) }),
  };
}

function operation(operationId: string, summary: string, content: object, body?: object) {
  const refusal = (description: string) => ({ description, content: json(schemaOf(errorSchema)) });
  return {
    operationId,
    summary,
    ...(body && { requestBody: { required: true, content: json(body) } }),
    responses: {
      200: { description: summary, content },
      "4XX": refusal("What was wrong with the request"),
      "5XX": refusal("A fault of the server. After a 503, try again"),
    },
  };
}

/** `base` is where the app is mounted. Writes are left out where `guards.writes` is. */
export function openApiDocument(base: string, guards: { reads: boolean; writes?: boolean }): object {
  const security = (isGuarded?: boolean) => (isGuarded ? [{ token: [] }] : []);
  const queries = QUERIES.map((route) => {
    const { path, summary, response } = route;
    return [path, { post: operation(path.slice(1), summary, json(schemaOf(response)), querySchemaOf(route)) }];
  });
  const inPath = { parameters: [{ name: "id", in: "path", required: true, schema: schemaOf(pathRequest.shape.id) }] };
  const writes = WRITES.map(({ method, path, operation: id, summary, request }) => {
    const described = operation(id, summary, json(schemaOf(writtenSchema)), request && schemaOf(request));
    const guarded = { ...described, ...(!request && inPath), security: security(guards.writes) };
    return [path.replace(":id", "{id}"), { [method.toLowerCase()]: guarded }];
  });
  const health = operation(
    "health",
    "Answers while the server is up",
    json(schemaOf(z.object({ status: z.literal("ok") }))),
  );
  const metrics = operation("metrics", "Counts and times, for Prometheus", {
    "text/plain": { schema: { type: "string" } },
  });
  const description = `A body may hold ${LIMITS.bodyBytes} bytes and ${LIMITS.values} JSON values.`;
  return {
    openapi: "3.1.0",
    info: { title: "ctxrec", version: "1", description },
    servers: [{ url: base || "/" }],
    paths: {
      ...Object.fromEntries([...queries, ...(guards.writes === undefined ? [] : writes)]),
      "/health": { get: { ...health, security: [] } },
      "/metrics": { get: metrics },
    },
    security: security(guards.reads),
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
