import type { MethodResult, MetricHeading } from "../results";
import { listed, rounded } from "../wording";

export function adviceOn(results: readonly MethodResult[], { id, label }: MetricHeading): string {
  const [leader, ...others] = results.filter(({ metrics, sameAs }) => metrics[id] !== null && !sameAs);
  if (!leader) return `No estimator has a figure for ${label}.`;
  const shown = `${label} ${rounded(leader.metrics[id] as number)}`;
  if (others.length === 0) return `${leader.estimator} has ${shown}.`;
  const close = others.filter(({ behind }) => !behind?.significant).map(({ estimator }) => estimator);
  if (close.length === 0) return `${leader.estimator} is clearly the best, with ${shown}.`;
  return `${leader.estimator} leads with ${shown}, but ${listed(close)} ${close.length > 1 ? "are" : "is"} not clearly behind.`;
}
