import { InputError } from "@ctxrec/core";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { LIMITS } from "./limits";

export interface Reader {
  header(c: Context, name: "origin" | "content-type" | "content-length"): string | undefined;
  /** The request's bytes, or nothing as soon as they pass the limit. */
  body(c: Context, limit: number): Promise<Uint8Array | undefined>;
}

const readWebBody: Reader["body"] = async ({ req }, limit) => {
  // A host app's middleware may have read the body already, and hono has then kept it.
  if (req.raw.bodyUsed || !req.raw.body) {
    const bytes = new Uint8Array(await req.arrayBuffer());
    return bytes.length > limit ? undefined : bytes;
  }
  const reader = req.raw.body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > limit) return undefined;
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
};

const webReader: Reader = { header: (c, name) => c.req.header(name), body: readWebBody };

const utf8 = new TextDecoder("utf-8", { fatal: true });

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new InputError(`the body is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

/** A megabyte holds a third of a million empty objects, and checking each of them would take seconds. */
function checkBulk(body: object): void {
  const values: unknown[] = [body];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    const inner = Object.values(value);
    if (!Array.isArray(value) && inner.length > LIMITS.names)
      throw new InputError(`an object in the body has more than the limit of ${LIMITS.names} names`);
    if (values.length + inner.length > LIMITS.values)
      throw new InputError(`the body has more than the limit of ${LIMITS.values} values. Send fewer at a time`);
    values.push(...inner);
  }
}

export async function readJson(c: Context, read: Reader = webReader): Promise<object> {
  // A page on any site may post a form here unasked. To post JSON it needs leave, which this app never gives.
  if (read.header(c, "origin") && !/^application\/json\s*(;|$)/i.test(read.header(c, "content-type") ?? ""))
    throw new HTTPException(415, { message: "a web page must send Content-Type: application/json" });
  const isTooLong = Number(read.header(c, "content-length")) > LIMITS.bodyBytes;
  const bytes = isTooLong ? undefined : await read.body(c, LIMITS.bodyBytes);
  if (!bytes) throw new HTTPException(413, { message: `the body is past the limit of ${LIMITS.bodyBytes} bytes` });
  const body = parse(bytes);
  if (typeof body !== "object" || body === null || Array.isArray(body))
    throw new InputError('the body must be a JSON object, such as { "user": "ana" }');
  checkBulk(body);
  // Many languages write a field that was never set as null.
  return Object.values(body).includes(null)
    ? Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null))
    : body;
}
