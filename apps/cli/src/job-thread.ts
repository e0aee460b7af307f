import { jobHandler } from "@ctxrec/evaluate/node";
import { loadRegistry } from "./plugins";

export default jobHandler(loadRegistry);
