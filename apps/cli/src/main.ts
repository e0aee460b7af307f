import { fail } from "./failure";
import { runProgram } from "./program";

process.on("uncaughtException", fail);
runProgram(process.argv.slice(2)).catch(fail);
