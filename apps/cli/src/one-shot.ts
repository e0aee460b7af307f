// Savings for a process that answers once and ends. They must be in place before any schema is made.
import * as z from "zod";

// Compiling a schema pays only over many uses, which only the server has.
z.config({ jitless: process.argv[2] !== "serve" });

// With nothing left to do, Node would still wait for the optimising compiler, and then free its heap.
process.once("beforeExit", () => process.exit());
