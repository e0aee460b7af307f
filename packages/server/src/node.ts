export { type Listening, listen, localOnly } from "./http/listen";
export { type ServeOptions, serve } from "./serve";
