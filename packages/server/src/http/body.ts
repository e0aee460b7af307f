import { InputError } from "@ctxrec/core";
import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { LIMITS } from "./limits";
import type { Body } from "./queries";
import { Refusal } from "./refusal";

function tooLong(): never {
  throw new Refusal(413, `the body is past the limit of ${LIMITS.bodyBytes} bytes`);
}

const limitBody = bodyLimit({ maxSize: LIMITS.bodyBytes, onError: tooLong });

async function bytesOf(c: Context): Promise<ArrayBuffer> {
  try {
    const stated = Number(c.req.header("content-length"));
    if (stated > LIMITS.bodyBytes) tooLong();
    // Only a body of unknown length needs a stream, which is slow to make. A host app may have read it already.
    if (Number.isNaN(stated) && !c.req.raw.bodyUsed) await limitBody(c, async () => {});
    const bytes = await c.req.arrayBuffer();
    return bytes.byteLength > LIMITS.bodyBytes ? tooLong() : bytes;
  } catch (error) {
    throw error instanceof Refusal ? error : new InputError("the request was cut short");
  }
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

function parse(bytes: ArrayBuffer): unknown {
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

export async function readJson(c: Context): Promise<Body> {
  // A page on any site may post a form here unasked. To post JSON it needs leave, which this app never gives.
  if (c.req.header("origin") && !/^application\/json\s*(;|$)/i.test(c.req.header("content-type") ?? ""))
    throw new Refusal(415, "a web page must send Content-Type: application/json");
  const body = parse(await bytesOf(c));
  if (typeof body !== "object" || body === null || Array.isArray(body))
    throw new InputError('the body must be a JSON object, such as { "user": "ana" }');
  checkBulk(body);
  // Many languages write a field that was never set as null.
  return Object.values(body).includes(null)
    ? Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null))
    : (body as Body);
}
