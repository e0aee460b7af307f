import { timeLibrary } from "./library";

console.log(JSON.stringify(await timeLibrary(JSON.parse(process.argv[2]))));
