import * as z from "zod";
import { errorSchema } from "./responses";
import { ROUTES } from "./routes";

function json(schema: z.ZodType) {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override: ({ jsonSchema }) => {
      // To OpenAPI this would mean that a request may not hold the field.
      delete jsonSchema.readOnly;
      // The library also takes Dates and bigints. JSON has neither, and each would stand here as "anything".
      if (jsonSchema.anyOf) jsonSchema.anyOf = jsonSchema.anyOf.filter((choice) => Object.keys(choice).length > 0);
    },
  });
  return { "application/json": { schema: converted } };
}

/** `base` is where the app is mounted. */
export function openApiDocument(base: string, hasToken: boolean): object {
  const refusal = { description: "What was wrong with the request", content: json(errorSchema) };
  const posts = ROUTES.map(({ path, summary, request, response }) => {
    const post = {
      operationId: path.slice(1),
      summary,
      requestBody: { required: true, content: json(request) },
      responses: { 200: { description: summary, content: json(response) }, "4XX": refusal },
    };
    return [path, { post }];
  });
  const get = (operationId: string, summary: string, content: object) => ({
    operationId,
    summary,
    responses: { 200: { description: summary, content } },
  });
  const health = get("health", "Answers while the server is up", json(z.object({ status: z.literal("ok") })));
  const metrics = get("metrics", "Counts and times, for Prometheus", { "text/plain": { schema: { type: "string" } } });
  return {
    openapi: "3.1.0",
    info: { title: "ctxrec", version: "1" },
    servers: [{ url: base || "/" }],
    paths: {
      ...Object.fromEntries(posts),
      "/health": { get: { ...health, security: [] } },
      "/metrics": { get: metrics },
    },
    security: hasToken ? [{ token: [] }] : [],
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
