import { Parser } from "saxen";

export type Attributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  open?(tag: string, attributes: () => Attributes): void;
  /** `text` is what the `<v>` or `<t>` elements hold, since the latest cell or shared string began. */
  close?(tag: string, text: string): void;
}

const local = (name: string) => name.slice(name.indexOf(":") + 1);

/** A workbook writes the characters that XML forbids as `_x000D_`. */
const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Visits the elements of one part of a workbook, by their names without a prefix. A part that is absent has none. */
export function visit(part: Uint8Array | undefined, { open, close }: Visitor): void {
  if (!part) return;
  let [text, inValue, inPhonetics] = ["", false, false];
  const parser = new Parser();
  parser.on("openTag", (name, attributes, decode) => {
    const tag = local(name);
    if (tag === "c" || tag === "si") text = "";
    inPhonetics ||= tag === "rPh";
    inValue = (tag === "v" || tag === "t") && !inPhonetics;
    open?.(tag, () => {
      const decoded: Record<string, string> = {};
      for (const [key, value] of Object.entries(attributes())) decoded[local(key)] = decode(value);
      return decoded;
    });
  });
  parser.on("text", (raw, decode) => {
    if (inValue) text += unescaped(decode(raw));
  });
  parser.on("cdata", (raw) => {
    if (inValue) text += raw;
  });
  parser.on("closeTag", (name) => {
    const tag = local(name);
    inValue = false;
    inPhonetics &&= tag !== "rPh";
    close?.(tag, text);
  });
  parser.parse(new TextDecoder().decode(part));
}

/** The attributes of each element of this name, perhaps only of those inside another. */
export function elementsOf(part: Uint8Array | undefined, name: string, within?: string): Attributes[] {
  const found: Attributes[] = [];
  let inside = within === undefined;
  visit(part, {
    open(tag, attributes) {
      inside ||= tag === within;
      if (inside && tag === name) found.push(attributes());
    },
    close(tag) {
      inside &&= tag !== within;
    },
  });
  return found;
}
