import type { Evaluation, Gain, MetricHeading, SplitResult, Verdict } from "../results";
import { FEWEST_USERS } from "../significance/bootstrap";
import { listed, percent, rounded } from "../wording";

/** A gain as a share of the figure without context. */
export const shareOf = (amount: number, { without }: Gain): number => (without === 0 ? 0 : amount / Math.abs(without));

const gainIn = ({ results, contexts }: SplitResult) =>
  results.find(({ estimator }) => estimator === contexts?.estimator)?.gain;

const helpsIn = (split: SplitResult) =>
  gainIn(split)?.significant || split.contexts?.gains.some(({ significant }) => significant);

function reasonFor(split: SplitResult, { label, better }: MetricHeading): string {
  const gain = gainIn(split);
  const opening = `On the ${split.name} split,`;
  const finished = split.results.some(({ error }) => error) ? " that finished" : "";
  if (!gain || !split.contexts) return `${opening} the context changed the ${label} of no estimator${finished}.`;
  const { estimator, gains } = split.contexts;
  const shown = gain.without + (better === "higher" ? gain.value : -gain.value);
  const change = `${opening} context takes the ${label} of ${estimator} from ${rounded(gain.without)} to ${rounded(shown)}`;
  if (!gain.interval) return `${change}, but testing that takes ${FEWEST_USERS} users and a metric with cases.`;
  const [size, low, high] = [gain.value, gain.interval.low, gain.interval.high].map((x) =>
    percent(shareOf(x, gain), 1),
  );
  const overall = gain.significant ? `a gain of ${size} (${low} to ${high})` : `no clear gain (${low} to ${high})`;
  const helpful = gains.length > 1 ? gains.filter(({ significant }) => significant).map(({ name }) => name) : [];
  const alone = helpful.length === 1 ? "helps on its own" : "each help on their own";
  return `${change}: ${overall}${helpful.length > 0 ? `; ${listed(helpful)} ${alone}` : ""}.`;
}

/** It follows the best estimator that uses context, since a weak one may gain only what a better one already has. */
export function verdictOn(splits: readonly SplitResult[], by: MetricHeading, data: Evaluation["data"]): Verdict {
  if (data.contexts.length === 0) return untested("The data has no context columns.");
  if (!splits.some(({ results }) => results.some(({ metrics }) => metrics[by.id] !== null)))
    return untested(`No estimator has a figure for ${by.label}.`);
  const reasons = splits.map((split) => reasonFor(split, by));
  return splits.some(helpsIn)
    ? { answer: "context helps", headline: "Context helps", reasons }
    : { answer: "no evidence", headline: "No evidence that context helps", reasons };
}

export const untested = (reason: string): Verdict => ({
  answer: "not tested",
  headline: "Context was not tested",
  reasons: [reason],
});
