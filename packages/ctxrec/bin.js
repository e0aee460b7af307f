#!/usr/bin/env node
import "@ctxrec/cli/dist/bin.js";
