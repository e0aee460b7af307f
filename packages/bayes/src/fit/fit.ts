import type { Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import type { Dataset } from "@ctxrec/data";
import { withWorkspace } from "@ctxrec/kernels";
import type { Catalogue } from "../design/catalogue";
import { Design } from "../design/design";
import { momentsOf } from "../design/features";
import { withContextVariances } from "../model/context-variances";
import type { Options } from "../options";
import type { Scale } from "../sampler/chain";
import { compacted } from "../state/compact";
import type { Fit } from "../state/posterior";
import { effortFor, toleranceFor } from "./effort";
import { memoryFor } from "./memory";
import { MOST_STEPS, planFor } from "./plan";
import { sample } from "./sample";
import { validated } from "./validate";

/** About the share of a fit's time that validation takes. */
const VALIDATION = 0.25;

function scaleOf({ ratings }: Dataset): Scale {
  const distinct: number[] = [];
  for (let row = 0; row < ratings.length && distinct.length <= MOST_STEPS; row++)
    if (!distinct.includes(ratings[row])) distinct.push(ratings[row]);
  const { centre, sd } = distinct.length > 1 ? momentsOf(ratings) : { centre: ratings[0], sd: 1e-9 };
  const steps =
    distinct.length > MOST_STEPS ? [] : distinct.sort((a, b) => a - b).map((rating) => (rating - centre) / sd);
  return { centre, sd, steps };
}

export function fitBayes(data: Dataset, catalogue: Catalogue, options: Options, run: Run): Promise<Fit> {
  const effort = effortFor(data, options);
  const rowCost = effort.factors ** 2 + 150 * data.codes.length;
  // On few rows no single step is worth sharing, however many steps there are.
  const work = data.size < 10_000 ? 0 : data.size * rowCost * effort.sweeps * options.chains;
  const memory = memoryFor(catalogue, data, options, effort);
  return withWorkspace({ threads: run.threads, work, ...memory }, async (workspace) => {
    const design = new Design(workspace, catalogue, data);
    const scale = scaleOf(design.data);
    let plan = planFor(design, options, effort, scale.steps.length);
    const start = plan.some(({ terms }) => terms !== plan[0].terms) ? VALIDATION : 0;
    if (start > 0) plan = await validated(design, plan, scale, stepOf(run, 0, start));
    plan = plan.map((candidate) => ({
      ...candidate,
      tolerance: toleranceFor(options, candidate.weights, candidate.factors),
    }));
    const fit = await sample(design, plan, options.chains, scale, stepOf(run, start, 1));
    return withContextVariances(compacted(fit, catalogue), catalogue);
  });
}
