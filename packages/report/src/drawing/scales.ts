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

export function duration(seconds: number): string {
  const rough = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 2 });
  return seconds < 1 ? `${rough(seconds * 1000)} ms` : `${rough(seconds)} s`;
}

export function seconds(values: readonly number[]): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) => Math.max(value, SHORTEST));
  const scale = scaleLog([least / 3.5, most * 3.5], [0, 100]);
  const at = (value: number) => tidy(scale(Math.max(value, SHORTEST)));
  const [first, last] = [Math.ceil(Math.log10(least / 3.5)), Math.floor(Math.log10(most * 3.5))];
  const step = last - first > 3 ? 2 : 1;
  const powers = Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, k) => 10 ** (first + k * step));
  return { at, ticks: powers.map((power) => ({ at: at(power), text: duration(power) })) };
}
