import { closest, distance } from "fastest-levenshtein";
import { type Message, wordMessage } from "./messages";

/** A fault in what the caller gave. Its message says what was wrong, where, and what to do, so show it alone. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The message with its options as data, for an interface that spells them its own way. */
  readonly parts: Message;

  constructor(message: Message | string, options?: ErrorOptions) {
    super(wordMessage(message), options);
    this.parts = typeof message === "string" ? [message] : message;
  }
}

/** Goes by name, because a plugin or a worker has its own copy of the class. */
export const isInputError = (error: unknown): error is InputError =>
  error instanceof Error && error.name === "InputError";

/** The known name that `name` is probably a slip for. */
export function suggest(name: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const typed = name.slice(0, 100).toLowerCase();
  const lower = known.map((candidate) => candidate.toLowerCase());
  const best = closest(typed, lower);
  return distance(typed, best) <= Math.max(1, Math.ceil(typed.length / 3)) ? known[lower.indexOf(best)] : undefined;
}

/** The error for a misspelt dimension, estimator, option or the like. */
export function unknownName(what: string, name: string, known: readonly string[]): InputError {
  const guess = suggest(name, known);
  const listed = `${known.slice(0, 20).join(", ")}${known.length > 20 ? ", …" : ""}`;
  const advice = guess ? `Did you mean "${guess}"?` : known.length > 0 ? `Choose from: ${listed}.` : "There are none.";
  return new InputError(`unknown ${what} "${name}". ${advice}`);
}
