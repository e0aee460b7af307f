// The one list of open files. Nothing leaves it unless the user removes it.
import type { Schema } from "@ctxrec/data";
import type { ParseOptions } from "@ctxrec/io";
import type { Form } from "../worker/catalogue";

export const RATINGS = "ratings";
export const UNUSED = "not used";

export type FileOptions = Schema & Pick<ParseOptions, "encoding" | "delimiter">;

/** A file, or one sheet of a workbook. */
export interface OpenFile {
  readonly id: string;
  readonly name: string;
  readonly sheet?: string;
  /** Absent after a reload, which a browser's files do not outlive. */
  readonly bytes?: Blob;
  /** Files that came together have one number, and later ones a higher. */
  readonly drop: number;
  /** `ratings`, `users`, `items`, the context whose attributes it holds, or `not used`. Absent until it has been told. */
  readonly role?: string;
  readonly options: FileOptions;
  /** The options that apply to it, known once it has been looked at. */
  readonly form?: Form;
}

export const titleOf = ({ name, sheet }: OpenFile): string => (sheet ? `${name}, sheet ${sheet}` : name);

/** A file whose name is in the list is a new version, and keeps the role and the options of the old. */
export function withDropped(files: readonly OpenFile[], dropped: readonly { name: string; bytes: Blob }[]): OpenFile[] {
  const drop = 1 + Math.max(0, ...files.map((file) => file.drop));
  const added = dropped.map(({ name, bytes }, k): OpenFile => {
    const same = files.filter((file) => file.name === name);
    const isOne = same.length === 1 && dropped.findIndex((other) => other.name === name) === k;
    const old = isOne ? same[0] : undefined;
    return {
      options: {},
      ...old,
      id: `${drop}.${k}`,
      name,
      bytes,
      drop,
      ...(old?.role === UNUSED && { role: undefined }),
    };
  });
  return [...files.filter(({ name }) => !dropped.some((file) => file.name === name)), ...added];
}

/** One file holds a role at a time. */
export const withRole = (files: readonly OpenFile[], id: string, role: string): OpenFile[] =>
  files.map((file) => (file.id === id ? { ...file, role } : file.role === role ? { ...file, role: UNUSED } : file));
