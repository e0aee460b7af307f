export const pageStyles = `
:root {
  color-scheme: light dark;
  --muted: light-dark(#626677, #9fa3b5);
  --line: light-dark(#e5e6ed, #2d3040);
  --surface: light-dark(#ffffff, #191b25);
  --accent: light-dark(#4655d6, #8f9bff);
  background: light-dark(#f6f6f9, #101118); color: light-dark(#1a1c26, #e9eaf2);
  font: 16px/1.5 Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
}
body { max-width: 68rem; margin: 0 auto; padding: clamp(1.5rem, 5vw, 3.5rem) clamp(0.8rem, 3vw, 2rem); overflow-wrap: anywhere; }
h1 { margin: 0.1rem 0; font-size: clamp(1.5rem, 4vw, 2.1rem); line-height: 1.2; letter-spacing: -0.025em; }
.eyebrow { margin: 0; font-size: 0.8rem; font-weight: 600; color: var(--accent); }
.muted { margin: 0.2rem 0 0; color: var(--muted); }
body > header { margin-bottom: 1.5rem; }
.row { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr)); gap: 1rem; }
nav { margin-top: 1rem; color: var(--muted); }
nav a { margin-left: 0.8rem; color: var(--accent); white-space: nowrap; }
.row:empty { display: none; }
section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; margin-top: 3.5rem; }
section h2 { margin: 0; font-size: 1.5rem; letter-spacing: -0.02em; }
section header p { margin: 0.2rem 0 0; }
figure.ctxrec, dl {
  padding: clamp(1rem, 2.5vw, 1.4rem); border: 1px solid var(--line); border-radius: 14px; background: var(--surface);
}
dl { display: grid; grid-template-columns: minmax(5rem, 1fr) 5fr; gap: 0.5rem 1rem; margin: 0; font-size: 0.875rem; }
dt { color: var(--muted); }
dd { margin: 0; }
code { font: 0.8rem ui-monospace, "SF Mono", Menlo, Consolas, monospace; }
@media (max-width: 34rem) { dl { display: block; } dd + dt { margin-top: 0.6rem; } }
@media print { :root { color-scheme: light; background: none; } figure { break-inside: avoid; } }
`;
