import type { Evaluation, Gain, MetricHeading, SplitResult, Verdict } from "../results";
import { FEWEST_USERS } from "../significance/bootstrap";
import { listed, percent, rounded } from "../wording";

/** A gain as a share of the metric without context. */
export const shareOf = (amount: number, { without }: Gain): number => (without === 0 ? 0 : amount / Math.abs(without));

const gainIn = ({ results, contexts }: SplitResult) =>
  results.find(({ estimator }) => estimator === contexts?.estimator)?.gain;

const helpsIn = (split: SplitResult) =>
  gainIn(split)?.significant || split.contexts?.gains.some(({ significant }) => significant);

/** Where the method that the verdict follows gains nothing, the others that do. */
function othersIn(split: SplitResult): string {
  const gaining = split.results.flatMap(({ estimator, gain, sameAs }) =>
    gain?.significant && !sameAs ? [`${estimator} (${percent(shareOf(gain.value, gain), 1)})`] : [],
  );
  if (gaining.length === 0 || helpsIn(split)) return "";
  return ` It does help ${listed(gaining)}, but the verdict follows ${split.contexts?.estimator}, which does better.`;
}

function reasonFor(split: SplitResult, { label, better }: MetricHeading, contexts: readonly string[]): string {
  const gain = gainIn(split);
  const opening = `On the ${split.name} split,`;
  const finished = split.results.some(({ error }) => error) ? " that finished" : "";
  if (!gain || !split.contexts) return `${opening} no method${finished} used the context.`;
  const { estimator, gains } = split.contexts;
  const subject = split.testedContexts.length < contexts.length ? "context other than time" : "context";
  const reached = gain.without + (better === "higher" ? gain.value : -gain.value);
  const change = `${opening} ${subject} takes the ${label} of ${estimator} from ${rounded(gain.without)} to ${rounded(reached)}`;
  if (!gain.interval) return `${change}, but testing that takes ${FEWEST_USERS} users and a metric with cases.`;
  const [size, low, high] = [gain.value, gain.interval.low, gain.interval.high].map((x) =>
    percent(shareOf(x, gain), 1),
  );
  const overall = gain.significant ? `a gain of ${size} (${low} to ${high})` : `no clear gain (${low} to ${high})`;
  const helpful = gains.length > 1 ? gains.filter(({ significant }) => significant).map(({ name }) => name) : [];
  const alone = helpful.length === 1 ? "helps on its own" : "each help on their own";
  return `${change}: ${overall}${helpful.length > 0 ? `; ${listed(helpful)} ${alone}` : ""}.${othersIn(split)}`;
}

const TIME_UNTESTED =
  "Time is tested only on a split by time. On any other, it helps merely because people act in bursts.";

/** It follows the best method that uses context, since a weak one may gain only what a better one already has. */
export function verdictOn(
  splits: readonly SplitResult[],
  by: MetricHeading,
  { contexts }: Evaluation["data"],
): Verdict {
  if (contexts.length === 0) return untested("The data has no context columns.");
  if (splits.every(({ leaderboards }) => leaderboards[0].placings.length === 0))
    return untested(`No method has a value for ${by.label}.`);
  const testing = splits.filter(({ testedContexts }) => testedContexts.length > 0);
  const reasons = testing.map((split) => reasonFor(split, by, contexts));
  if (testing.every(({ testedContexts }) => testedContexts.length < contexts.length)) reasons.push(TIME_UNTESTED);
  if (!testing.some((split) => gainIn(split)?.interval)) return untested(...reasons);
  return testing.some(helpsIn)
    ? { answer: "context helps", headline: "Context helps", reasons }
    : { answer: "no evidence", headline: "No evidence that context helps", reasons };
}

export const untested = (...reasons: string[]): Verdict => ({
  answer: "not tested",
  headline: "Context was not tested",
  reasons,
});
