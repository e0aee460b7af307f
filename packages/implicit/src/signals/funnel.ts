// Where the user stands with an item, by the type of their latest event with it. A cart and a purchase weigh much alike,
// yet one is about to be bought and the other has been. A type is known by its weight, so equal weights are one stage.
import type { Space } from "@ctxrec/data";
import * as z from "zod";
import { sameVisit } from "../events/profile";
import { SparseSums } from "../events/slots";
import { defineSignal, type SignalModel } from "./signal";

type Stage = { readonly name: string; readonly weight: number };

const MOST_STAGES = 8;
const MOST_EVENTS = 200;

function stagesOf({ events = [] }: Space): Stage[] {
  const byWeight = new Map(events.flatMap(({ name, weight }) => (weight > 0 ? [[weight, name] as const] : [])));
  return Array.from(byWeight, ([weight, name]) => ({ name, weight: Math.fround(weight) })).slice(0, MOST_STAGES);
}

function funnelModel(stages: readonly Stage[]): SignalModel {
  const own = new SparseSums(2 * stages.length);
  const stageOf = (weight: number) => stages.findIndex((stage) => stage.weight === weight);
  const prefixes = ["own item's latest event", "own item's latest event, in this visit", "the user's last event"];
  return {
    features: prefixes.flatMap((prefix) => stages.map(({ name }) => ({ name: `${prefix}: ${name}`, prior: 0 }))),
    ask({ events, latest }) {
      own.clear();
      for (let k = latest; k >= 0 && k > latest - MOST_EVENTS; k--) {
        const stage = stageOf(events.weights[k]);
        if (stage < 0 || own.find(events.items[k]) >= 0) continue;
        const at = own.at(events.items[k]) + stage;
        own.sums[at] = 1;
        own.sums[at + stages.length] = sameVisit(events, k, latest);
      }
      const last = stageOf(events.weights[latest]);
      return {
        fill(items, columns) {
          own.fill(items, columns);
          if (last >= 0) columns[2 * stages.length + last].fill(1);
        },
      };
    },
    save: () => stages,
  };
}

export const funnel = defineSignal({
  id: "funnel",
  description: "The type of the user's latest event with the item, and of their last event of all",
  options: z.strictObject({}),
  create: () => ({
    fit({ data: { space }, repeats }) {
      const stages = stagesOf(space);
      return repeats && stages.length > 1 ? funnelModel(stages) : undefined;
    },
    restore: (saved) =>
      funnelModel(
        z
          .array(z.object({ name: z.string(), weight: z.number() }))
          .max(MOST_STAGES)
          .parse(saved),
      ),
  }),
});
