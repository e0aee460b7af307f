import { counted } from "@ctxrec/data/internal";
import type { Evaluation, SplitResult } from "@ctxrec/evaluate";
import { type Chart, contextChart, leaderboardChart, segmentChart, verdictCard } from "./charts/comparisons";
import { calibrationChart, precisionRecallChart, speedChart } from "./charts/curves";
import { figuresTable } from "./charts/metrics-table";
import { chartStyles } from "./charts/styles";
import { html, Markup } from "./drawing/html";
import { pageStyles } from "./page-styles";

export interface ReportOptions {
  /** Such as the name of the ratings file. */
  readonly title?: string;
  /** What made the figures: `{ ctxrec: "1.0.0", node: "20.19.0" }`. */
  readonly versions?: Readonly<Record<string, string>>;
}

function summaryOf({ rows, users, items, contexts, implicit }: Evaluation["data"]): string {
  const sizes = [counted(rows, implicit ? "row" : "rating"), counted(users, "user"), counted(items, "item")];
  return [...sizes, contexts.length > 0 ? `contexts: ${contexts.join(", ")}` : "no contexts"].join(" · ");
}

function sectionOn(evaluation: Evaluation, split: SplitResult, place: number): Markup {
  const draw = (...charts: Chart[]) => charts.map((chart) => new Markup(chart(evaluation, split)));
  return html`<section id="split-${place}">
<header><h2>The ${split.name} split</h2><p>${split.question}</p>
<p class="muted">${split.method} ${counted(split.testRows, "test row")}.</p></header>
${draw(leaderboardChart, contextChart)}
<div class="row">${draw(calibrationChart, precisionRecallChart)}</div>
${draw(speedChart, segmentChart, figuresTable)}
</section>`;
}

function provenanceOf({ seed, data, estimators }: Evaluation, versions: Readonly<Record<string, string>>): Markup {
  const made = Object.entries(versions).map((entry) => entry.join(" "));
  const facts = [
    ["Seed", String(seed)],
    ["Data, SHA-256", data.hash],
    ...(made.length > 0 ? [["Versions", made.join(", ")]] : []),
    ...estimators.map(({ name, spec }) => [name, JSON.stringify(spec)]),
  ];
  return html`<section><header><h2>To run it again</h2>
<p class="muted">Each method is given with all its options, as <code>ctxrec fit -e</code> takes it.</p></header>
<dl>${facts.map(([term, value]) => html`<dt>${term}</dt><dd><code>${value}</code></dd>`)}</dl></section>`;
}

/** One HTML page that needs nothing else: no scripts, fonts or requests. It names no user and no item. */
export function renderReport(
  evaluation: Evaluation,
  { title = "Evaluation", versions = {} }: ReportOptions = {},
): string {
  const links = evaluation.splits.map(({ name }, place) => html`<a href="#split-${place}">The ${name} split</a>`);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title} · ctxrec</title>
<style>${new Markup(chartStyles + pageStyles)}</style>
</head>
<body>
<header><p class="eyebrow">ctxrec evaluation</p><h1>${title}</h1><p class="muted">${summaryOf(evaluation.data)}</p></header>
<main>
${new Markup(verdictCard(evaluation))}
${links.length > 1 && html`<nav>In detail: ${links}</nav>`}
${evaluation.splits.map((split, place) => sectionOn(evaluation, split, place))}
${provenanceOf(evaluation, versions)}
</main>
</body>
</html>
`.text;
}
