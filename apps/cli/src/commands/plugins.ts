import type { Registry } from "@ctxrec/core";
import { unknownName } from "@ctxrec/data/internal";
import type { Command } from "commander";
import { DEFAULTS } from "ctxrec/internal";
import { loadFullRegistry } from "../evaluation/experiment";
import { optionRows } from "../option-help";
import { addOutputFlags, forPeople, type OutputFlags, printRows, printText } from "../output/print";
import { addPluginFlags, type PluginFlags, pluginUrls } from "../plugins";

function listParts(registry: Registry, flags: OutputFlags): Promise<void> {
  const kinds = new Set(["estimator", ...registry.list().map(({ kind }) => kind)]);
  const rows = [...kinds]
    .flatMap((kind) => registry.list(kind))
    .map((part) => {
      const plugin = registry.plugins.find(({ provides }) => provides.includes(part));
      return [part.kind, part.id, plugin?.name, part.description];
    });
  return printRows(["kind", "name", "plugin", "description"], rows, flags);
}

async function showOptions(registry: Registry, name: string, flags: OutputFlags): Promise<void> {
  const parts = registry.list().filter(({ id }) => id === name);
  if (parts.length === 0) throw unknownName("name", name, [...new Set(registry.list().map(({ id }) => id))]);
  const columns = ["option", "type", "default", "description"];

  if (!forPeople(flags)) {
    const rows = parts.flatMap((part) => optionRows(part, DEFAULTS[name]).map((row) => [part.kind, ...row]));
    return printRows(["kind", ...columns], rows, flags);
  }
  for (const part of parts) {
    const rows = optionRows(part, DEFAULTS[name]);
    await printText(`${part.id} (${part.kind}): ${part.description}\n`);
    await (rows.length > 0 ? printRows(columns, rows, flags) : printText("It has no options."));
  }
}

export default (command: Command) =>
  addPluginFlags(addOutputFlags(command))
    .argument("[name]", "an estimator, distance, metric or other part")
    .action(async (name: string | undefined, flags: PluginFlags & OutputFlags) => {
      const registry = await loadFullRegistry(await pluginUrls(flags));
      await (name === undefined ? listParts(registry, flags) : showOptions(registry, name, flags));
    });
