import { InputError } from "@ctxrec/data";
import { option, say } from "@ctxrec/data/internal";
import { type Chunks, peekBytes, startsWith } from "../bytes";

const BOMS = { "utf-8": "\xef\xbb\xbf", "utf-16le": "\xff\xfe", "utf-16be": "\xfe\xff" };
/** Small enough that the cells of one piece die young, which makes collecting them nearly free. */
const PIECE = 1 << 14;

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new InputError(
      say`${option("encoding", encoding)} is unknown. Try windows-1252, utf-16le, shift_jis or gbk.`,
    );
  }
}

/** Bytes into text. A byte-order mark overrules `encoding`. */
export async function* decode(chunks: Chunks, name: string, encoding = "utf-8"): Chunks<string> {
  const { head, all } = await peekBytes(chunks, 4);
  const decoder = decoderFor(Object.entries(BOMS).find(([, bom]) => startsWith(head, bom))?.[0] ?? encoding);
  const invalid = new InputError(
    say`${name}: is not ${decoder.encoding} text. Name its encoding, such as ${option("encoding", "windows-1252")} or utf-16le, or save it as UTF-8.`,
  );
  function next(bytes?: Uint8Array): string {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw invalid;
    }
  }
  // UTF-16 without a mark is often valid UTF-8, full of zeros.
  if (decoder.encoding === "utf-8" && head.subarray(0, 4).includes(0)) throw invalid;
  for await (const chunk of all)
    for (let at = 0; at < chunk.length; at += PIECE) yield next(chunk.subarray(at, at + PIECE));
  yield next();
}
