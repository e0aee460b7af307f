// Does context help? A method that uses it must beat the best of its controls: itself fitted without the contexts,
// and its own fit asked with them hidden. The first alone would not do. A fit with timestamps explains away the mood
// of each sitting, and so estimates better even where no question gains from its time.
import { contextsOf } from "@ctxrec/data";
import { pairsRepeat } from "@ctxrec/stats/internal";
import type { Gain, SplitResult } from "../results";
import type { Resampler } from "../significance/bootstrap";
import { bestFirst, differences, type Score, scoreOf } from "../significance/differences";
import { timeDimensions } from "../splits/chronological";
import type { SplitPlan } from "../splits/plan";
import type { ContextView } from "../trials/context-views";
import type { Experiment } from "../trials/experiment";
import { type FinishedTrial, runTrial } from "../trials/trial";

/** With enough rows, even the luck of a seed is significant. A gain must also be this share of the metric. */
const LEAST_GAIN = 0.001;

export interface ContextFindings {
  /** By the method's name. */
  readonly gains: ReadonlyMap<string, Gain>;
  readonly contexts?: SplitResult["contexts"];
  /** The best method's score without context. */
  readonly without?: Score;
  readonly faults: ReadonlyMap<string, string>;
}

/** Undefined where the split has no context to test. */
export function contextTest(experiment: Experiment, plan: SplitPlan) {
  const { data, by } = experiment;
  // Where test rows share their sittings with training, time helps by those bursts alone. So the controls keep it.
  const given = plan.chronological ? [] : timeDimensions(data.space);
  const tested = contextsOf(data.space).filter((context) => !given.includes(context));
  if (tested.length === 0) return undefined;
  const names = tested.map((context) => data.space.dimensions[context].name);

  const controls: ContextView[] = [{ shown: given, others: "hidden" }];
  // Where pairs repeat, a fit without contexts has several ratings in a cell, which a method may handle badly.
  if (pairsRepeat(data)) controls.push({ shown: given, others: "shuffled" });
  // With one context, alone is the same as all.
  const singles = tested.length > 1 ? tested : [];
  const views = [
    ...controls,
    ...singles.map((context): ContextView => ({ shown: [...given, context], others: "hidden" })),
  ];

  /** `users` are the trials whose answers depend on the contexts, best first. */
  async function findGains(
    users: readonly FinishedTrial[],
    resample: Resampler,
    alpha: number,
  ): Promise<ContextFindings> {
    const refits = await Promise.all(
      users.map(({ name, estimator, ranker }) =>
        runTrial(experiment, plan, { name, estimator, ranker }, { lists: by.readsLists, contexts: given }),
      ),
    );
    const measured = users.flatMap(({ name, outcome, views = [] }, k) => {
      const [whole, ...others] = [outcome, refits[k].outcome, ...views].map((each, place) =>
        // Only the best method is tried with each context alone.
        k === 0 || place < 2 + controls.length ? scoreOf(by, each, resample) : undefined,
      );
      if (!whole || !others[0]) return [];
      const without = others
        .slice(0, 1 + controls.length)
        .sort((a, b) => bestFirst(by, a?.value, b?.value))[0] as Score;
      const alone = others.slice(1 + controls.length);
      return [
        { name, score: whole, without, context: undefined },
        ...alone.flatMap((score, place) => (score ? [{ name, score, without, context: names[place] }] : [])),
      ];
    });
    const margins = differences(
      by,
      measured.map(({ score, without }) => [score, without]),
      alpha,
    );
    const found = measured.map(({ name, context, without }, k) => {
      const significant = margins[k].significant && margins[k].value >= LEAST_GAIN * Math.abs(without.value);
      return { name, context, gain: { ...margins[k], without: without.value, significant } };
    });

    const [best] = found;
    const alone = found.flatMap(({ context, gain }) => (context === undefined ? [] : [{ name: context, ...gain }]));
    return {
      gains: new Map(found.flatMap(({ name, context, gain }) => (context === undefined ? [[name, gain]] : []))),
      contexts: best && {
        estimator: best.name,
        gains: singles.length > 0 ? alone.sort((a, b) => b.value - a.value) : [{ name: names[0], ...best.gain }],
      },
      without: best?.name === users[0]?.name ? measured[0]?.without : undefined,
      faults: new Map(refits.flatMap(({ name, error }) => (error ? [[name, `without context: ${error}`]] : []))),
    };
  }

  return { names, views, findGains };
}
