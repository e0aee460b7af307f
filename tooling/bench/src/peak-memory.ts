// Loaded into each measured process, to report its peak memory in kilobytes on the fourth descriptor.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread) process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));
