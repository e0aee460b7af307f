import type { Explanation } from "@ctxrec/core";
import type { Command } from "commander";
import { addQueryFlags, type QueryFlags, queryOf } from "../flags/query";
import { MODEL_HELP, openModel } from "../model";
import {
  addOutputFlags,
  forPeople,
  type OutputFlags,
  printJson,
  printRows,
  printSummaries,
  printText,
} from "../output/print";
import { watchUnknowns } from "../output/unknowns";
import { addPluginFlags, type PluginFlags } from "../plugins";

type Flags = QueryFlags & OutputFlags & PluginFlags;

async function printInWords(explanation: Explanation): Promise<void> {
  const { estimate, low, high, liked, source, reasons, text, listReasons = [] } = explanation;
  const parts = [
    `Estimate ${estimate.toFixed(2)}`,
    low !== undefined && high !== undefined && `likely from ${low.toFixed(2)} to ${high.toFixed(2)}`,
    liked !== undefined && (liked ? "liked" : "not liked"),
    source && `answered by ${source}`,
  ];
  await printText(`${parts.filter(Boolean).join(", ")}\n\n${text}\n`);
  if (listReasons.length > 0)
    await printText(`Its place in a list:\n\n${listReasons.map(({ text }) => text).join("\n")}\n`);
  await printSummaries(reasons.map(({ text, evidence = [] }) => ({ id: "evidence", title: text, rows: evidence })));
}

async function explain(model: string, flags: Flags): Promise<void> {
  const recommender = await openModel(model, flags);
  const explanation = recommender.explain(queryOf(flags, recommender.space), { probability: flags.probability });
  const { estimate, source, reasons, listReasons = [] } = explanation;
  const unknowns = watchUnknowns();
  const unknown = unknowns.add(explanation.unknown);
  const rows = [
    ...reasons.map(({ text, effect }) => [text, effect, estimate, source, unknown]),
    // With no effect, so that the column still adds up to the estimate.
    ...listReasons.map(({ text }) => [text, undefined, estimate, "ranker", unknown]),
  ];
  if (flags.json) await printJson(explanation);
  else if (forPeople(flags)) await printInWords(explanation);
  else await printRows(["reason", "effect", "estimate", "source", "unknown"], rows, flags);
  unknowns.tell();
}

export default (command: Command) => {
  command.argument("<model>", MODEL_HELP);
  for (const add of [addQueryFlags, addOutputFlags, addPluginFlags]) add(command);
  command.action(explain);
};
