import type { Message } from "@ctxrec/data";
import { wordMessage } from "@ctxrec/data/internal";
import { asFlag } from "../spelling";

// Control characters and bidirectional overrides, with which a file's text could rewrite the screen.
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const UNSAFE = /[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** One line of text that a terminal only displays. The escapes are also valid inside JSON strings. */
export const printable = (text: string): string =>
  text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const printableLines = (text: string): string => text.split("\n").map(printable).join("\n");

/** Tells the user something on standard error, which keeps standard output for results. */
export function note(message: Message | string): void {
  // Work goes on though nobody reads the notes, as after `2>&1 | head`.
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", () => {});
  process.stderr.write(`${printableLines(wordMessage(message, asFlag))}\n`);
}
