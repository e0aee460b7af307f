import { InputError } from "@ctxrec/data";
import { parseJson } from "@ctxrec/io/internal";
import { readText } from "@ctxrec/io/node";
import * as z from "zod";

const config = z.strictObject({ plugins: z.array(z.string()).default([]) });

export async function pluginsIn(path: string): Promise<string[]> {
  const parsed = config.safeParse(parseJson(await readText(path), path));
  if (parsed.success) return parsed.data.plugins;
  throw new InputError(`${path}: ${parsed.error.issues[0].message}. Write it as { "plugins": ["./my-plugin.js"] }.`);
}
