import { type DatasetOptions, type EventStore, InputError, isInputError, type Rows } from "@ctxrec/data";
import { checkOptions, schemaOptions } from "@ctxrec/data/internal";
import { changesAfter, forgottenAfter } from "./changes";
import type { Database } from "./databases/database";
import { migrate } from "./format";
import { groupCommit } from "./group-commit";
import { type Imported, importRows } from "./import/import";
import { erase, loadModel, saveModel, scrub } from "./model";
import { readContents } from "./read";
import { writing } from "./write";

export interface Store extends EventStore {
  /** The file, or the URL without its password. */
  readonly name: string;
  /** Adds a table of ratings or events, which is read as `dataset` reads it. */
  import(rows: Rows, options?: DatasetOptions): Promise<Imported>;
  /** Gives types of event their weights, for every later fit. */
  weigh(events: Readonly<Record<string, number>>): Promise<void>;
}

export interface StoreOptions {
  /** False refuses a file that does not exist. Default: true. */
  readonly create?: boolean;
}

async function connect(location: string, create: boolean): Promise<Database> {
  if (/^postgres(ql)?:\/\//i.test(location)) return (await import("./databases/postgres")).openPostgres(location);
  // Not quoted, as it may hold a password.
  if (/^[\w+]{2,}:\/\//.test(location))
    throw new InputError("a store is a file, or a URL that starts with postgres://");
  return (await import("./databases/sqlite")).openSqlite(location, create);
}

/** A database's refusal, such as a full disk, is the user's to mend. */
function explained(error: unknown, what: string): InputError {
  const { message, code } = error as NodeJS.ErrnoException;
  return isInputError(error) ? error : new InputError(`${what}: ${message || code}`, { cause: error });
}

/** Opens a SQLite file or a `postgres://` URL, and makes or migrates its tables. */
export async function openStore(location: string, { create = true }: StoreOptions = {}): Promise<Store> {
  let opened: Database | undefined;
  try {
    opened = await connect(location, create);
    await migrate(opened);
  } catch (error) {
    await opened?.close();
    throw explained(error, `cannot open the store ${opened?.name ?? location}`);
  }
  const database = opened;
  return {
    name: database.name,
    isShared: database.isShared,
    write: groupCommit(database),
    changes: (after) => database.read((queries) => changesAfter(queries, after)),
    forgotten: (after) => database.read((queries) => forgottenAfter(queries, after)),
    read: () => readContents(database),
    import: (rows, options) =>
      importRows(database, rows, options).catch((error) => {
        throw "code" in error ? explained(error, `nothing was imported into ${database.name}`) : error;
      }),
    async weigh(weights) {
      const { events } = checkOptions("store", schemaOptions, { events: weights });
      await writing(database, async (writer) => {
        const { layout } = writer.before;
        writer.setLayout({ ...layout, events: { ...layout.events, ...events } });
      });
    },
    loadModel: () => database.read(loadModel),
    saveModel: (record, bytes) => database.write((queries) => saveModel(queries, record, bytes)),
    erase: (position, options) => erase(database, position, options),
    scrub: () => scrub(database),
    lock: database.lock,
    close: database.close,
  };
}
