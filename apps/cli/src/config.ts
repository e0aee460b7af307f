import { readFileSync } from "node:fs";
import { InputError } from "@ctxrec/data";
import { parseJson } from "@ctxrec/io";
import * as z from "zod";

const config = z.strictObject({ plugins: z.array(z.string()).default([]) });

export function readConfig(path: string): z.output<typeof config> {
  const parsed = config.safeParse(parseJson(new TextDecoder().decode(readFileSync(path)), path));
  if (parsed.success) return parsed.data;
  throw new InputError(`${path}: ${parsed.error.issues[0].message}. Write it as { "plugins": ["./my-plugin.js"] }.`);
}
