import type { Spelling } from "@ctxrec/data";

const quoted = (text: string) => (/^[\w=,.:+/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** A library option as its flag: `dateOrder` is `--date-order`. */
export const asFlag: Spelling = ({ option, value }) => {
  const flag = `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  if (value === undefined) return flag;
  if (typeof value === "string") return `${flag} ${quoted(value)}`;
  const values = Array.isArray(value) ? value : Object.entries(value).map((pair) => pair.join("="));
  return `${flag} ${quoted(values.join(","))}`;
};
