// What a split found, in sentences.
import { counted } from "@ctxrec/data/internal";
import type { Leaderboard, MethodResult, MetricHeading, Placing } from "../results";
import type { Queries } from "../splits/queries";
import { listed, rounded } from "../wording";

/** A ranker changes only the lists, so it is named only there. */
export const methodName = ({ estimator, ranker }: Placing, purpose: Leaderboard["purpose"]): string =>
  ranker && purpose === "lists" && !estimator.includes(" + ") ? `${estimator} + ${ranker}` : estimator;

export function adviceOn({ metric, purpose, placings }: Omit<Leaderboard, "advice">): string {
  const [leader, ...others] = placings.filter(({ sameAs }) => !sameAs);
  if (!leader) return `No method has a value for ${metric.label}.`;
  const opening = `${purpose ? `For ${purpose}, ` : ""}${methodName(leader, purpose)}`;
  const value = `${metric.label} ${rounded(leader.value)}`;
  if (others.length === 0) return `${opening} has ${value}.`;
  const close = others.filter(({ behind }) => !behind?.significant).map((other) => methodName(other, purpose));
  if (close.length === 0) return `${opening} is clearly the best, with ${value}.`;
  return `${opening} leads with ${value}, but ${listed(close)} ${close.length > 1 ? "are" : "is"} not clearly behind.`;
}

/** "Diversity" loses its capital, and "NDCG" keeps its own. */
const inSentence = (label: string) => label.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());

/** What the list options cost and gain the method with the best lists. */
export function costOfOptions(result: MethodResult | undefined, shown: readonly MetricHeading[]): string | undefined {
  const changes = shown.flatMap(({ id, label }) => {
    const [from, to] = [result?.plainLists?.[id], result?.metrics[id]];
    return typeof from === "number" && typeof to === "number"
      ? [`${inSentence(label)} from ${rounded(from)} to ${rounded(to)}`]
      : [];
  });
  if (!result || changes.length === 0) return undefined;
  return `For ${methodName(result, "lists")}, the list options take ${listed(changes)}.`;
}

const LEFT_OUT = { anywhere: " but those already met", context: " but those met in the same context", never: "" };

export function describeLists(
  { queries, possibleQueries, listOptions }: Queries,
  relevant: string,
): string | undefined {
  if (queries.length === 0) return undefined;
  const sampled = queries.length < possibleQueries ? `a sample of ${queries.length.toLocaleString("en")} of ` : "";
  const asked = `${sampled}${counted(possibleQueries, "combination")} of a user and a context`;
  return `Lists are the top ${listOptions.n} of all items${LEFT_OUT[listOptions.met]}, for ${asked}. They should hold ${relevant}.`;
}
