import type { Row, Summary } from "@ctxrec/core";
import { contextsOf } from "@ctxrec/data";
import { mean, quantile } from "simple-statistics";
import type { Catalogue } from "../design/catalogue";
import { columnNames } from "../design/features";
import { type Fit, type TermPosterior, type Trace, widthOf } from "../state/posterior";
import { valueAt } from "../state/table";
import { formulaOf } from "../terms/term";
import { convergence } from "./convergence";
import { meaningOf } from "./meaning";

/** A chart needs no more points than this for each chain. */
const MOST_POINTS = 200;

/** The share of the ratings' variance that some parts give, with its 90% interval over the kept sweeps. */
function shareOf({ chains }: Fit, counts: (trace: Trace, part: number) => boolean) {
  const shares = chains.flatMap((traces) => {
    const chosen = traces.filter(counts);
    const total = (some: readonly Trace[], sweep: number) =>
      some.reduce((sum, { variances }) => sum + variances[sweep], 0);
    return Array.from(traces[0].variances, (_, sweep) => total(chosen, sweep) / total(traces, sweep));
  });
  return { share: mean(shares), low: quantile(shares, 0.05), high: quantile(shares, 0.95) };
}

const largestFirst = <T extends { share: number }>(rows: T[]) => rows.sort((a, b) => b.share - a.share);

/** A term counts for a context if it depends on no other. Those that depend on several have a row of their own. */
function contextRows(fit: Fit, { space }: Catalogue): Row[] {
  const contexts = contextsOf(space);
  const contextsIn = ({ dimensions }: Trace) => dimensions.filter((dimension) => contexts.includes(dimension));
  const rows = contexts.map((dimension) => ({
    context: space.dimensions[dimension].name,
    ...shareOf(fit, (trace) => contextsIn(trace).join() === String(dimension)),
  }));
  const together = { context: "(in combination)", ...shareOf(fit, (trace) => contextsIn(trace).length > 1) };
  return [...largestFirst(rows), ...(together.share > 0 ? [together] : [])];
}

function termRows(fit: Fit): Row[] {
  const rows = fit.chains[0].map(({ name }, part) => ({
    term: name,
    meaning: meaningOf(name),
    ...shareOf(fit, (_, other) => other === part),
    sd: fit.sd * mean(fit.chains.flatMap((traces) => [...traces[part].sds])),
  }));
  const fixed = new Set(
    fit.components[0].posterior.terms.filter(({ term }) => term.by.length === 0).map(({ term }) => formulaOf(term)),
  );
  return largestFirst(rows).map((row) => (fixed.has(row.term) ? { ...row, sd: null } : row));
}

/** Fixed effects and the covariances of random slopes, in ratings for each standard deviation of a number. */
function coefficientTables(fit: Fit, catalogue: Catalogue): Summary[] {
  const { terms } = fit.components[0].posterior;
  const namesOf = ({ term }: TermPosterior) => columnNames(catalogue, fit.encodings, term);
  const effects = terms
    .filter(({ term }) => term.by.length === 0 && term.features.flat().length > 0)
    .flatMap((posterior) =>
      namesOf(posterior).map((feature, k) => ({ feature, effect: fit.sd * valueAt(posterior.means, 0, k) })),
    );
  const covariances = terms
    .filter((own) => own.term.by.length > 0 && widthOf(own) > 1)
    .flatMap((posterior) => {
      const { term, covariance } = posterior;
      const names = namesOf(posterior);
      return names.flatMap((first, i) =>
        names.slice(0, i + 1).map((second, j) => ({
          group: term.by.join(":"),
          first,
          second,
          covariance: fit.sd ** 2 * covariance[i * names.length + j],
        })),
      );
    });
  return [
    { id: "fixed", title: "Fixed effects", rows: effects },
    {
      id: "covariances",
      title: "Covariances of the random slopes",
      rows: covariances,
      chartOnly: covariances.length > 30,
    },
  ];
}

function convergenceRows({ chains }: Fit): Row[] {
  if (chains.length < 2) return [];
  return chains[0].flatMap(({ name }, part) => {
    const found = convergence(chains.map((traces) => traces[part].variances));
    return found ? [{ term: name, meaning: meaningOf(name), ...found }] : [];
  });
}

function traceRows({ chains, sd }: Fit): Row[] {
  return chains.flatMap((traces, chain) =>
    traces.flatMap(({ name, variances }) =>
      Array.from(variances, (variance, sweep) => ({
        term: name,
        meaning: meaningOf(name),
        chain: chain + 1,
        sweep: sweep + 1,
        variance: sd ** 2 * variance,
      })).filter((_, sweep) => sweep % Math.ceil(variances.length / MOST_POINTS) === 0),
    ),
  );
}

function blendRows({ components, chains }: Fit): Row[] {
  if (components.length === chains.length) return [];
  return components
    .filter((_, k) => k % chains.length === 0)
    .map(({ name, weights }) => ({
      model: name,
      "new pairs": weights[0] * chains.length,
      "known pairs": weights[1] * chains.length,
    }));
}

export function describe(fit: Fit, catalogue: Catalogue): Summary[] {
  const summaries: Summary[] = [
    {
      id: "contexts",
      title: "Which contexts matter: share of the variance, with its 90% interval",
      rows: contextRows(fit, catalogue),
    },
    { id: "terms", title: "Share of the variance by term, with its 90% interval", rows: termRows(fit) },
    ...coefficientTables(fit, catalogue),
    { id: "blend", title: "Weights in the blend", rows: blendRows(fit) },
    { id: "convergence", title: "Convergence of each term's variance", rows: convergenceRows(fit) },
    { id: "traces", title: "Each term's variance over the kept sweeps", rows: traceRows(fit), chartOnly: true },
  ];
  return summaries.filter(({ rows }) => rows.length > 0);
}
