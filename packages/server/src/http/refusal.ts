import type { Message } from "@ctxrec/data";
import { wordMessage } from "@ctxrec/data/internal";

/** An answer other than 200 and 500. An InputError is one too, with the status 400. */
export class Refusal extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 413 | 415 | 503,
    /** Its options are the server's own, and not a request's. */
    readonly parts: Message | string,
  ) {
    super(wordMessage(parts));
  }
}
