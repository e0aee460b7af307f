import type { MetricHeading, SplitResult } from "@ctxrec/evaluate";
import { methodName, rounded } from "@ctxrec/evaluate/internal";
import { figure, html } from "../drawing/html";
import type { Chart } from "./comparisons";

function rowOf({ id, label, description, better }: MetricHeading, { results, zTests }: SplitResult) {
  const values = results.flatMap(({ metrics }) => metrics[id] ?? []);
  if (values.length === 0) return undefined;
  const differ = values.some((value) => value !== values[0]);
  const best = better && differ && (better === "lower" ? Math.min : Math.max)(...values);
  const show = id.endsWith("_seconds") ? (value: number) => value.toFixed(3) : rounded;
  const cells = results.map(({ metrics: { [id]: value } }) =>
    value === best ? html`<td class="cx-best">${show(value)}</td>` : html`<td>${value !== null && show(value)}</td>`,
  );
  const tests = zTests.filter(({ metric }) => metric === id);
  const ps = results.map(({ estimator }) => {
    const p = tests.find(({ first, second }) => first === tests[0].first && second === estimator)?.p;
    return html`<td>${p !== undefined && (p < 0.001 ? "<0.001" : p.toFixed(3))}</td>`;
  });
  return [
    html`<tr><th scope="row">${label}<small>${description}</small></th>${cells}</tr>`,
    tests.length > 0 &&
      html`<tr class="cx-aside"><th scope="row">Chance of such a gap to the best, by z-test</th>${ps}</tr>`,
  ];
}

export const figuresTable: Chart = ({ metrics }, split) =>
  figure(
    "All figures",
    "Pooled over the test rows, and blank where a metric does not apply.",
    html`<div class="cx-scroll" tabindex="0" role="region" aria-label="All figures"><table>
<thead><tr><td></td>${split.results.map((result) => html`<th scope="col">${methodName(result, "lists")}</th>`)}</tr></thead>
<tbody>${metrics.map((metric) => rowOf(metric, split))}</tbody></table></div>`,
  );
