import { plot } from "@observablehq/plot";
import { useLayoutEffect, useRef } from "react";
import type { Chart } from "./charts";

/** Draws a chart at the width that it is given, and again whenever that changes. */
export function Figure({ label, chart }: { label: string; chart: Chart }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    let drawn = 0;
    function draw() {
      const width = element.clientWidth;
      if (width === drawn || width === 0) return;
      drawn = width;
      element.replaceChildren(
        ...[chart.draw(width)].flat().map((options) => plot({ width, className: "plot", ...options })),
      );
    }
    draw();
    const observer = new ResizeObserver(() => requestAnimationFrame(draw));
    observer.observe(element);
    return () => observer.disconnect();
  }, [chart]);
  return (
    <>
      <div ref={frame} className="figure" role="img" aria-label={label} />
      {chart.note && <small>{chart.note}</small>}
    </>
  );
}
