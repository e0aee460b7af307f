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
const stamp = String(statSync(main).ctimeMs);

/** A line with the stamp and the parts that the bytecode covers, then the bytecode. */
function readCache(): { parts: string[]; cachedData?: Buffer } {
  try {
    const bytes = readFileSync(cache);
    const end = bytes.indexOf("\n");
    const [written, ...parts] = bytes.toString("latin1", 0, end).trim().split(",");
    return written === stamp ? { parts, cachedData: bytes.subarray(end + 1) } : { parts: [] };
  } catch {
    return { parts: [] };
  }
}

function writeCache(exitCode: number): void {
  if (exitCode !== 0 || args.includes("--help") || args.includes("-h")) return;
  const covered = cachedData && !script.cachedDataRejected ? parts : [];
  const all = new Set([...covered, ...bundle.exports.used]);
  if (covered === parts && all.size === parts.length) return;
  try {
    mkdirSync(dirname(cache), { recursive: true });
    const temporary = `${cache}.${process.pid}`;
    // V8 would copy bytecode that does not start at a multiple of eight.
    const line = Buffer.from(`${[stamp, ...all].join().padEnd(255)}\n`);
    writeFileSync(temporary, Buffer.concat([line, script.createCachedData()]), { flush: true });
    renameSync(temporary, cache);
  } catch {
    // A read-only install starts a little slower.
  }
}

const { parts, cachedData } = readCache();
const script = new Script(readFileSync(main, "latin1"), { filename: main, cachedData });
const bundle = { exports: { used: new Set<string>() } };
process.on("exit", writeCache);
script.runInThisContext()(require, bundle, main, __dirname);
