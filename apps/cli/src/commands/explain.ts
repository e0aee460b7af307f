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
} from "../output";
import { addPluginFlags, type PluginFlags } from "../plugins";
import { watchUnknowns } from "../unknowns";

type Flags = QueryFlags & OutputFlags & PluginFlags;

async function printInWords({ estimate, low, high, liked, source, reasons, text }: Explanation): Promise<void> {
  const parts = [
    `Estimate ${estimate.toFixed(2)}`,
    low !== undefined && high !== undefined && `likely from ${low.toFixed(2)} to ${high.toFixed(2)}`,
    liked !== undefined && (liked ? "liked" : "not liked"),
    source && `answered by ${source}`,
  ];
  await printText(`${parts.filter(Boolean).join(", ")}\n\n${text}\n`);
  await printSummaries(reasons.map(({ text, evidence = [] }) => ({ id: "evidence", title: text, rows: evidence })));
}

async function explain(model: string, flags: Flags): Promise<void> {
  const recommender = await openModel(model, flags);
  const explanation = recommender.explain(queryOf(flags), { probability: flags.probability });
  const { estimate, source, reasons } = explanation;
  const unknowns = watchUnknowns();
  const unknown = unknowns.add(explanation.unknown);
  const rows = reasons.map(({ text, effect }) => [text, effect, estimate, source, unknown]);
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
