import { scaleLinear, scaleLog } from "d3-scale";

/** Places values from 0 to 100, so that a chart stretches to any width while its text keeps its size. */
export interface Scale {
  at(value: number): number;
  readonly ticks: readonly { readonly at: number; readonly text: string }[];
}

const tidy = (position: number) => Math.round(100 * position) / 100;

export function linear(values: readonly number[], format?: "%"): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = (most - least) * 0.04 || Math.abs(most) * 0.05 || 0.01;
  const scale = scaleLinear([least - margin, most + margin], [0, 100]);
  const text = scale.tickFormat(4, format);
  const at = (value: number) => tidy(scale(value));
  return { at, ticks: scale.ticks(4).map((tick) => ({ at: at(tick), text: text(tick) })) };
}

const SHORTEST = 0.001;

export function seconds(values: readonly number[]): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) => Math.max(value, SHORTEST));
  const scale = scaleLog([least / 1.5, most * 1.5], [0, 100]).nice();
  const at = (value: number) => tidy(scale(Math.max(value, SHORTEST)));
  const powers = scale.ticks().filter((tick) => tick.toExponential(1).startsWith("1.0"));
  return {
    at,
    ticks: powers.map((tick) => ({ at: at(tick), text: tick < 1 ? `${tidy(tick * 1000)} ms` : `${tick} s` })),
  };
}
