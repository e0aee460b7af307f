import { InputError } from "@ctxrec/data";
import { type Chunks, concat, peek, startsWith } from "./bytes";

const BOMS = { "utf-8": "\xef\xbb\xbf", "utf-16le": "\xff\xfe", "utf-16be": "\xfe\xff" };

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new InputError(`unknown --encoding "${encoding}". Try windows-1252, utf-16le, shift_jis or gbk.`);
  }
}

/** The length up to the last character, which may be cut short. */
function wholeCharacters(bytes: Uint8Array): number {
  let end = bytes.length;
  while (end > 0 && end > bytes.length - 3 && bytes[end - 1] >> 6 === 2) end--;
  return bytes[end - 1] >> 6 === 3 ? end - 1 : bytes.length;
}

/** Text in any encoding, as valid UTF-8 with no byte-order mark. A mark overrules `encoding`. */
export async function* toUtf8(chunks: Chunks, name: string, encoding = "utf-8"): Chunks {
  const { head, all } = await peek(chunks, 4);
  const [marked, mark = ""] = Object.entries(BOMS).find(([, bom]) => startsWith(head, bom)) ?? [];
  const decoder = decoderFor(marked ?? encoding);
  const invalid = () =>
    new InputError(
      `${name}: is not ${decoder.encoding} text. Name its encoding, such as --encoding windows-1252 or utf-16le, or save it as UTF-8.`,
    );
  function decode(bytes: Uint8Array, stream: boolean): string {
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw invalid();
    }
  }
  let rest: Uint8Array = new Uint8Array();
  if (decoder.encoding !== "utf-8") {
    for await (const chunk of all) yield new TextEncoder().encode(decode(chunk, true));
  } else {
    // UTF-16 without a mark is often valid UTF-8, full of zeros.
    if (head.subarray(0, 4).includes(0)) throw invalid();
    let skip = mark.length;
    for await (const chunk of all) {
      // Whole characters, since the decoder is ten times slower when it streams.
      const bytes = rest.length > 0 ? concat([rest, chunk]) : chunk;
      rest = bytes.subarray(wholeCharacters(bytes));
      decode(bytes.subarray(0, bytes.length - rest.length), false);
      yield chunk.subarray(skip);
      skip = Math.max(0, skip - chunk.length);
    }
  }
  decode(rest, false);
}
