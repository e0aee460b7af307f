const SERIES = [
  ["#4655d6", "#8f9bff"],
  ["#c8590a", "#ffa057"],
  ["#0b8577", "#45d0bd"],
  ["#c2357c", "#ff8ac0"],
  ["#8b48c9", "#c99bff"],
  ["#5c8412", "#a9d65c"],
  ["#0f7fb5", "#5cc4f5"],
  ["#a17400", "#ecc647"],
  ["#c43c35", "#ff8b84"],
  ["#6d6f7a", "#aeb1bd"],
];

const themed = (name: string, light: string, dark: string) => `var(--ctxrec-${name}, light-dark(${light}, ${dark}))`;

/** The charts' CSS. It follows the page's `color-scheme`, and any `--ctxrec-*` variable that the page sets wins. */
export const chartStyles = `
.ctxrec {
  --cx-text: ${themed("text", "#1a1c26", "#e9eaf2")};
  --cx-muted: ${themed("muted", "#626677", "#9fa3b5")};
  --cx-line: ${themed("line", "#e5e6ed", "#2d3040")};
  --cx-surface: ${themed("surface", "#ffffff", "#191b25")};
  --cx-accent: ${themed("accent", "#4655d6", "#8f9bff")};
  --cx-good: ${themed("good", "#0b7f5c", "#4fd6a4")};
  --cx-bad: ${themed("bad", "#b8302a", "#ff8b84")};
  container-type: inline-size; box-sizing: border-box; min-width: 0; margin: 0;
  color: var(--cx-text); font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
${SERIES.map(([light, dark], k) => `.cx-series-${k} { --cx-tone: ${themed(`series-${k}`, light, dark)}; }`).join("\n")}
.cx-accent { --cx-tone: var(--cx-accent); }
.cx-good { --cx-tone: var(--cx-good); }
.cx-quiet { --cx-tone: var(--cx-muted); }
.ctxrec h3 { margin: 0; font-size: 1.05rem; letter-spacing: -0.01em; }
.ctxrec h4 { margin: 1rem 0 0.35rem; font-size: 0.8rem; font-weight: 600; color: var(--cx-muted); }
.ctxrec figcaption p, .cx-note { margin: 0.2rem 0 1rem; font-size: 0.875rem; color: var(--cx-muted); }
.cx-note { margin: 0.6rem 0 0; }
.cx-fault { margin: 0.6rem 0 0; font-size: 0.875rem; color: var(--cx-bad); }
.ctxrec ul { margin: 0; padding: 0; list-style: none; }
.ctxrec svg { display: block; overflow: visible; }
.ctxrec text { font-size: 11.5px; fill: var(--cx-muted); }

.cx-verdict {
  padding: clamp(1rem, 3vw, 1.5rem); border-radius: 14px; background: color-mix(in srgb, var(--cx-tone) 9%, var(--cx-surface));
  border: 1px solid color-mix(in srgb, var(--cx-tone) 30%, var(--cx-surface));
}
.cx-verdict h2 { margin: 0; font-size: clamp(1.4rem, 5cqi, 2rem); line-height: 1.2; letter-spacing: -0.02em; }
.cx-verdict.cx-good h2 { color: var(--cx-good); }
.cx-verdict p { margin: 0.6rem 0 0; max-width: 80ch; }
.cx-verdict ul { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)); gap: 0.8rem; margin-top: 1.2rem; }
.cx-verdict li { padding: 0 1rem 1rem; border-radius: 10px; background: var(--cx-surface); }
.cx-verdict li p { margin-top: 0.4rem; line-height: 1.35; }
.cx-verdict li b { font-weight: 600; }
.cx-verdict .cx-aside { max-width: none; font-size: 0.875rem; }

.cx-rows li { display: grid; grid-template-columns: 10rem minmax(0, 1fr) 11.5rem; column-gap: 1rem; font-size: 0.9rem; }
.cx-label, .cx-value { align-self: center; line-height: 1.25; }
.cx-value { white-space: nowrap; }
.cx-value b { display: inline-block; min-width: 4.3em; font-weight: 600; text-align: right; }
.cx-value small { margin-left: 0.35rem; font-size: 0.78rem; color: var(--cx-tone); }
.cx-track { grid-column: 2; width: 100%; height: 2rem; min-height: 100%; }
.cx-axis .cx-track { height: 1.25rem; }
.cx-grid { stroke: var(--cx-line); }
.cx-zero { stroke: var(--cx-muted); }
.cx-interval { stroke: var(--cx-tone); stroke-width: 6; stroke-linecap: round; opacity: 0.3; }
.cx-link { stroke: var(--cx-muted); opacity: 0.6; }
.cx-dot { fill: var(--cx-tone); stroke: var(--cx-surface); stroke-width: 1.5; }
.cx-hollow { fill: var(--cx-surface); stroke: var(--cx-muted); stroke-width: 1.5; }
.cx-panels { columns: 24rem; column-gap: 2.5rem; margin-top: -1rem; }
.cx-panels > div { display: flow-root; break-inside: avoid; }
.cx-panels li { grid-template-columns: 7.5rem minmax(0, 1fr) 9.2rem; column-gap: 0.6rem; font-size: 0.85rem; }
.cx-panels small { color: var(--cx-muted); }
.cx-panels .cx-track { height: 1.6rem; }
@container (max-width: 34rem) {
  .cx-rows li { grid-template-columns: minmax(0, 1fr) auto; padding-top: 0.35rem; border-top: 1px solid var(--cx-line); }
  .cx-rows .cx-track { grid-area: 2 / 1 / 3 / 3; height: 1.1rem; min-height: 0; margin-bottom: 0.25rem; }
  .cx-value { display: flex; flex-direction: row-reverse; align-items: baseline; gap: 0.4rem; }
}

.cx-plot { padding: 1.6rem 0.9rem 2.6rem 2.8rem; }
.cx-plot > svg { width: 100%; height: 14rem; }
.cx-line, .cx-ideal { fill: none; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.cx-line { stroke: var(--cx-tone); stroke-width: 2; }
.cx-ideal { stroke: var(--cx-muted); stroke-dasharray: 4 4; }
.ctxrec .cx-title { fill: var(--cx-text); }
.cx-legend { display: flex; flex-wrap: wrap; gap: 0.1rem 0.9rem; font-size: 0.8rem; }
.cx-legend li::before {
  content: ""; display: inline-block; width: 0.8rem; height: 3px; margin: 0 0.35rem 0.2rem 0;
  border-radius: 2px; background: var(--cx-tone);
}

.cx-scroll { overflow-x: auto; }
.ctxrec table { width: 100%; border-collapse: collapse; font-size: 0.85rem; overflow-wrap: normal; }
.ctxrec th, .ctxrec td { padding: 0.35rem 0.45rem; border-bottom: 1px solid var(--cx-line); text-align: right; }
.ctxrec tr > :first-child {
  position: sticky; left: 0; min-width: 7.5rem; padding-left: 0; background: var(--cx-surface);
  font-weight: 400; text-align: left;
}
.ctxrec th small { display: block; min-width: 9rem; max-width: 20rem; line-height: 1.25; color: var(--cx-muted); }
.cx-best { color: var(--cx-accent); font-weight: 700; }
.cx-aside { color: var(--cx-muted); }
`;
