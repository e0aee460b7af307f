import { isInputError, type Message, type Spelling } from "@ctxrec/data";
import { wordMessage } from "@ctxrec/data/internal";
import { inWords } from "./format";

/** What is wrong, and the fields of a form that can mend it, by their dotted paths. */
export interface Fault {
  readonly message: string;
  readonly fields: readonly string[];
}

/** A value as it is typed into a field. */
export function spell(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  if (Object.values(value).some((part) => typeof part === "object")) return JSON.stringify(value);
  return (Array.isArray(value) ? value : Object.entries(value).map((pair) => pair.join("="))).join(", ");
}

const asField: Spelling = ({ option, value }) =>
  `the option “${inWords(option)}”${value === undefined ? "" : ` as ${spell(value)}`}`;

/** A message of the library, with its options named as the forms name them. */
export function inFormWords(message: Message): string {
  const joinsOptions = (k: number) => typeof message[k - 1] === "object" && typeof message[k + 1] === "object";
  return wordMessage(
    message.map((part, k) => (part === " " && joinsOptions(k) ? " and " : part)),
    asField,
  );
}

export function faultOf(error: unknown): Fault {
  if (!isInputError(error) || !error.parts)
    return { message: error instanceof Error ? error.message : String(error), fields: [] };
  const fields = error.parts.flatMap((part) => (typeof part === "string" ? [] : part.option));
  return { message: inFormWords(error.parts), fields };
}
