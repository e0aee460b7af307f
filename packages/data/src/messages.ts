// Advice often names an option, which the library, the CLI and the demo each spell their own way.

/** An option by its name in the library, such as `dateOrder`, perhaps with a value to give it. */
export interface OptionUse {
  readonly option: string;
  /** A list is several values. A record is for an option such as `columns`. */
  readonly value?: string | readonly string[] | Readonly<Record<string, string | number>>;
}

/** Words and options, in order. It is plain data, so it passes between threads. */
export type Message = readonly (string | OptionUse)[];

export type Spelling = (use: OptionUse) => string;

export const option = (name: string, value?: OptionUse["value"]): OptionUse => ({
  option: name,
  ...(value !== undefined && { value }),
});

/** A template for a Message: say`give ${option("encoding", "latin1")}`. */
export const say = (words: TemplateStringsArray, ...parts: (string | number | OptionUse | Message)[]): Message =>
  words.flatMap((text, k) => {
    const part = parts[k] ?? [];
    return [text, typeof part === "number" ? String(part) : part].flat();
  });

const inCode: Spelling = ({ option, value }) =>
  value === undefined ? `the option "${option}"` : `{ ${option}: ${JSON.stringify(value)} }`;

/** The text of a message. By default its options are spelt as a program writes them. */
export const wordMessage = (message: Message | string, spell: Spelling = inCode): string =>
  typeof message === "string"
    ? message
    : message.map((part) => (typeof part === "string" ? part : spell(part))).join("");

export const quote = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

export const counted = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
