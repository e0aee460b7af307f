// A commit waits for the disk, whatever it holds. So the writes that come during one share the next.
import { type Changes, isInputError, type Write } from "@ctxrec/data";
import type { Database, Queries } from "./databases/database";
import { readState, writeState } from "./format";
import { PAGE } from "./rows";
import { changesOf } from "./write";

/** The longest that a write waits for its turn. Clients commonly give up at 30 seconds. */
const LONGEST_WAIT_MS = 20_000;

interface Waiting {
  readonly write: Write;
  readonly timer: NodeJS.Timeout;
  resolve(changes: Changes): void;
  reject(error: unknown): void;
}

const sizeOf = (write: Write) => ("id" in write ? 1 : ("rows" in write ? write.rows : write.events).length);

/** A write that is refused leaves the others alone. Any other fault fails them all. */
async function writeEach(queries: Queries, group: readonly Waiting[]): Promise<(() => void)[]> {
  const first = await readState(queries);
  let state = first;
  const answers: (() => void)[] = [];
  for (const { write, resolve, reject } of group) {
    try {
      const changes = await changesOf(queries, state, write);
      state = changes.state;
      answers.push(() => resolve(changes));
    } catch (error) {
      if (!isInputError(error)) throw error;
      answers.push(() => reject(error));
    }
  }
  if (state !== first) await writeState(queries, state);
  return answers;
}

/** Writes are committed, and answered, in the order of the calls. */
export function groupCommit(database: Database): (write: Write) => Promise<Changes> {
  const queue = new Set<Waiting>();
  let isRunning = false;

  function nextGroup(): Waiting[] {
    const group: Waiting[] = [];
    let rows = 0;
    for (const waiting of queue) {
      rows += sizeOf(waiting.write);
      if (rows > PAGE && group.length > 0) break;
      group.push(waiting);
      queue.delete(waiting);
      clearTimeout(waiting.timer);
    }
    return group;
  }

  async function run(): Promise<void> {
    isRunning = true;
    while (queue.size > 0) {
      let group: Waiting[] | undefined;
      try {
        // Chosen once the transaction has begun, which may take a while.
        const answers = await database.write((queries) => {
          group = nextGroup();
          return writeEach(queries, group);
        });
        for (const answer of answers) answer();
      } catch (error) {
        for (const { reject } of group ?? nextGroup()) reject(error);
      }
    }
    isRunning = false;
  }

  return (write) =>
    new Promise((resolve, reject) => {
      const giveUp = () => queue.delete(waiting) && reject(new Error("a write waited too long for its turn"));
      const waiting = { write, resolve, reject, timer: setTimeout(giveUp, LONGEST_WAIT_MS) };
      queue.add(waiting);
      if (!isRunning) void run();
    });
}
