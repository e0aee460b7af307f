import { textAt } from "@ctxrec/data/internal";
import { readTable } from "@ctxrec/io/node";
import type { Command } from "commander";
import { addProbabilityFlag } from "../flags/query";
import { addTableFlags, formatOf, schemaOf, type TableFlags } from "../flags/table";
import { MODEL_HELP, openModel } from "../model";
import { addOutputFlags, type OutputFlags, printRows } from "../output/print";
import type { Value } from "../output/table";
import { note } from "../output/terminal";
import { watchUnknowns } from "../output/unknowns";
import { addPluginFlags, type PluginFlags } from "../plugins";

type Flags = TableFlags & OutputFlags & PluginFlags & { probability?: number };

const ANSWERS = ["estimate", "low", "high", "liked"] as const;

async function predict(model: string, queries: string, flags: Flags): Promise<void> {
  const recommender = await openModel(model, flags);
  const table = await readTable(queries, formatOf(flags));
  table.notes?.forEach(note);
  const predictions = recommender.predictTable(table, { schema: schemaOf(flags), probability: flags.probability });
  const names = [
    ...ANSWERS.filter((name) => predictions[name]),
    "unknown",
    ...(predictions.source ? ["answered_by"] : []),
  ];
  const answers = ANSWERS.map((name) => predictions[name]).filter((column) => column !== undefined);
  // Earlier output may be asked again, and its old answers give way.
  const asked = table.columns.filter((column) => predictions.columns.includes(column) || !names.includes(column.name));
  const unknowns = watchUnknowns();

  function* rows(): Generator<Value[]> {
    for (let row = 0; row < table.size; row++) {
      const values: Value[] = [];
      for (const column of asked) values.push(textAt(column, row));
      for (const column of answers) values.push(column[row]);
      values.push(unknowns.add(predictions.unknownAt(row)));
      if (predictions.source) values.push(predictions.source[row]);
      yield values;
    }
  }
  await printRows([...asked.map(({ name }) => name), ...names], rows(), flags);
  unknowns.tell();
}

export default (command: Command) => {
  command
    .argument("<model>", MODEL_HELP)
    .argument("<queries>", "a table of users, items and contexts, or - for standard input");
  for (const add of [addProbabilityFlag, addOutputFlags, addTableFlags, addPluginFlags]) add(command);
  command.action(predict);
};
