import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Application, Comment, type TypeDocOptions } from "typedoc";
import type { PluginOptions } from "typedoc-plugin-markdown";
import { PARTS } from "./options";
import { PAGES, ROOT } from "./site";

const slashed = (...path: string[]) => join(ROOT, ...path).replaceAll("\\", "/");

/** `core/src/node` is imported as `@ctxrec/core/node`. */
const specifierOf = (module: string) => module.replace("/src", "").replace(/^(?!ctxrec)/, "@ctxrec/");

/** A page for each public entry of each library. */
export async function writeApi(): Promise<void> {
  const options: TypeDocOptions & Partial<PluginOptions> = {
    name: "API",
    entryPoints: readdirSync(slashed("packages"))
      .flatMap((name) => ["index", "node"].map((entry) => slashed("packages", name, `src/${entry}.ts`)))
      .filter((entry) => existsSync(entry)),
    tsconfig: slashed("tooling/config/tsconfig.declarations.json"),
    plugin: ["typedoc-plugin-markdown", "typedoc-plugin-zod"],
    out: join(PAGES, "api"),
    router: "module",
    entryFileName: "index",
    readme: "none",
    skipErrorChecking: true,
    disableSources: true,
    excludeExternals: true,
    excludeInternal: true,
    validation: false,
    logLevel: "Warn",
    hidePageHeader: true,
    hideBreadcrumbs: true,
    sanitizeComments: true,
    useHTMLEncodedBrackets: true,
    useCodeBlocks: true,
    expandParameters: true,
    parametersFormat: "table",
    interfacePropertiesFormat: "table",
    classPropertiesFormat: "table",
    typeDeclarationFormat: "table",
    typeAliasPropertiesFormat: "table",
  };
  const app = await Application.bootstrapWithPlugins(options, []);
  const project = await app.convert();
  if (!project) throw new Error("TypeDoc could not read the packages");
  for (const module of project.children ?? []) {
    module.name = specifierOf(module.name);
    // A factory is described by its own fields, and not by a comment.
    for (const { id, description } of PARTS) {
      const factory = module.getChildByName([id]);
      if (factory)
        factory.comment ??= new Comment([
          { kind: "text", text: `${description}. [Options](/options#${id.toLowerCase()})` },
        ]);
    }
  }
  await app.generateOutputs(project);
}
