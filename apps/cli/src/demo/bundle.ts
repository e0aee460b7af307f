import { fileURLToPath } from "node:url";
import { InputError } from "@ctxrec/data";
import type { BuildFailure } from "esbuild";

/** A plugin with all that it imports, as one module. A worker has no import map, so it could not find a package. */
export async function bundleForBrowser(url: string): Promise<string> {
  const path = fileURLToPath(url);
  const { build } = await import("esbuild");
  const options = { bundle: true, format: "esm", logLevel: "silent" } as const;
  const { outputFiles } = await build({ ...options, entryPoints: [path], write: false }).catch(
    (error: BuildFailure) => {
      if (!error.errors) throw error;
      const [{ text, location }] = error.errors;
      const place = location ? `${location.file} line ${location.line}: ` : "";
      throw new InputError(`the plugin ${path} cannot be made ready for a browser. ${place}${text}`, { cause: error });
    },
  );
  return outputFiles[0].text;
}
