import "./one-shot";
import { fail } from "./failure";
import { runProgram } from "./program";

export { used } from "./used";

process.on("uncaughtException", fail);
runProgram(process.argv.slice(2)).catch(fail);
