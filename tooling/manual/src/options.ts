import type { Definition } from "@ctxrec/core";
import { recommendOptionsSchema } from "@ctxrec/core/internal";
import { fileOptions } from "@ctxrec/io/node";
import { DEFAULTS, registryWith } from "ctxrec/internal";
import { optionRows } from "../../../apps/cli/src/option-help";

export const PARTS = registryWith([]).list();
const CALLS = { recommend: recommendOptionsSchema, dataset: fileOptions };

const code = (text: string) => text && `\`${text}\``;
// JSON Schema has no word for a bigint or a Date.
const shortened = (type: string) => type.replace(/string \| number( \| boolean)?( \| any)+/g, "value");
const escaped = (text: string) => text.replaceAll("|", "\\|").replace(/<(?=\w)/g, "&lt;");

function tableOf(name: string, options: Definition["options"]): string {
  const rows = optionRows({ options } as Definition, DEFAULTS[name]).map(([option, type, fallback, meaning]) =>
    [code(option), shortened(type), code(fallback), meaning].map(escaped),
  );
  const lines = [["option", "type", "default", "meaning"], Array(4).fill("---"), ...rows];
  return rows.length > 0 ? lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n") : "It has no options.";
}

/** Puts a table in place of each `<!-- options: NAME -->`, which names an estimator, `recommend` or `dataset`. */
export const withOptions = (page: string): string =>
  page.replace(/<!-- options: (\S+) -->/g, (_, name: string) => {
    const options = CALLS[name as keyof typeof CALLS] ?? PARTS.find(({ id }) => id === name)?.options;
    if (!options) throw new Error(`a page asks for the options of "${name}", which does not exist`);
    return tableOf(name, options);
  });

export function optionsPage(): string {
  const sections = [...new Set(PARTS.map(({ kind }) => kind))].flatMap((kind) => [
    `## ${kind[0].toUpperCase()}${kind.slice(1)}s`,
    ...PARTS.filter((part) => part.kind === kind).flatMap(({ id, description, options }) => [
      `### ${id}`,
      `${description}.`,
      tableOf(id, options),
    ]),
  ]);
  return ["# Options", "`ctxrec plugins NAME` prints these, and those of metrics and splitters.", ...sections].join(
    "\n\n",
  );
}
