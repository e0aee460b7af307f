#!/usr/bin/env node
// Runs main.js from V8's bytecode of an earlier run, which halves the start-up. Node 20 has no compile cache of its own.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";

const main = join(__dirname, "main.js");
const args = process.argv.slice(2);
// Each command runs other functions, so each has its own cache.
const cache = join(__dirname, "cache", /^[a-z]{1,12}$/.exec(args[0] ?? "")?.[0] ?? "help");
// V8 checks its own version, but of the source only the length.
const stamp = Buffer.from(Float64Array.of(statSync(main).ctimeMs).buffer);

function readCache(): Buffer | undefined {
  try {
    const bytes = readFileSync(cache);
    return stamp.equals(bytes.subarray(0, stamp.length)) ? bytes.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(exitCode: number): void {
  if (exitCode !== 0 || args.includes("--help") || args.includes("-h")) return;
  try {
    mkdirSync(dirname(cache), { recursive: true });
    const temporary = `${cache}.${process.pid}`;
    writeFileSync(temporary, Buffer.concat([stamp, script.createCachedData()]), { flush: true });
    renameSync(temporary, cache);
  } catch {
    // A read-only install starts a little slower.
  }
}

const cachedData = readCache();
const source = `(function (require, __filename, __dirname) {${readFileSync(main, "latin1")}\n})`;
const script = new Script(source, { filename: main, cachedData });
if (!cachedData || script.cachedDataRejected) process.on("exit", writeCache);
script.runInThisContext()(require, main, __dirname);
