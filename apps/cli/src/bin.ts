#!/usr/bin/env node
import module from "node:module";

// Node 22 and later can keep compiled code between runs. It covers only what is imported after this call.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
await import("./main");
