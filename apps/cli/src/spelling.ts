import type { Spelling } from "@ctxrec/data";

const quoted = (text: string) => (/^[\w=,.:+/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** Options whose flags have another name. */
const FLAGS = new Map([
  ["context", "contexts"],
  ["plugins", "plugin"],
]);

/** A library option as its flag: `dateOrder` is `--date-order`. */
export const asFlag: Spelling = ({ option, value }) => {
  const flag = `--${FLAGS.get(option) ?? option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  if (value === undefined) return flag;
  if (typeof value === "string") return `${flag} ${quoted(value)}`;
  const values = Array.isArray(value) ? value : Object.entries(value).map((pair) => pair.join("="));
  return `${flag} ${quoted(values.join(","))}`;
};
