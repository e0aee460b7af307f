export { type Listening, listen, localOnly } from "./listen";
export { type ServeOptions, serve } from "./serve";
