// Only types come from the server's package, so a bundle holds this file alone.
import type { Api } from "@ctxrec/server";

export type { Api };

export interface ClientOptions {
  readonly token?: string;
  /** Default: the global one. */
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response> | Response;
  /** How often to try again after a broken connection, a timeout, or a 502, 503 or 504. Default: 4. */
  readonly retries?: number;
  /** The milliseconds that one attempt may take. Default: 30,000. */
  readonly timeout?: number;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
}

/** An answer other than 200. Its message is the server's. */
export class ServerError extends Error {
  override readonly name = "ServerError";

  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

type Id = string | number | bigint;
type Single = Omit<Api["predict"], "queries">;
type Batch = Required<Pick<Api["predict"], "queries">> & Pick<Api["predict"], "probability">;
type ListOf<Target extends string> = Omit<Api["list"], "results"> & {
  results: (Api["list"]["results"][number] & Record<Target, string>)[];
};

const PASSING = [502, 503, 504];
const FIRST_PAUSE_MS = 250;

// Ids that grow with time are cheap to index. And a page has randomUUID only over HTTPS.
const newId = () =>
  Date.now().toString(36) +
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36).padStart(7, "0")).join("");

/** The server knows a repeat by its id or by its time. An event with neither gets an id, so that a retry is harmless. */
const identified = (event: Api["event"]) =>
  event.id == null && event.timestamp == null ? { ...event, id: newId() } : event;

const toJson = (body: object) =>
  JSON.stringify(body, (_, value) => (typeof value === "bigint" ? String(value) : value));

async function errorOf(response: Response): Promise<ServerError> {
  // A proxy's own error pages are not JSON.
  const body = await response.json().catch(() => undefined);
  return new ServerError(response.status, body?.error ?? `the server answered ${response.status}`);
}

/** `url` is where the server is, with any path that it is mounted at. */
export function createClient(url: string | URL, options: ClientOptions = {}) {
  const { token, fetch: send = fetch, retries = 4, timeout = 30_000 } = options;
  const base = String(url).replace(/\/+$/, "");
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };

  async function call<T>(method: string, path: string, body?: object, { signal }: CallOptions = {}): Promise<T> {
    const request = { method, headers, body: body && toJson(body) };
    for (let attempt = 0; ; attempt++) {
      try {
        const limit = AbortSignal.timeout(timeout);
        const response = await send(base + path, {
          ...request,
          signal: signal ? AbortSignal.any([signal, limit]) : limit,
        });
        if (!response.ok) throw await errorOf(response);
        return await response.json();
      } catch (error) {
        const isLasting = error instanceof ServerError && !PASSING.includes(error.status);
        if (isLasting || attempt >= retries || signal?.aborted) throw error;
      }
      // Uneven pauses keep many clients from returning all at once.
      await new Promise((resume) => setTimeout(resume, FIRST_PAUSE_MS * 2 ** attempt * (0.5 + Math.random())));
    }
  }

  function predict(request: Batch, options?: CallOptions): Promise<{ predictions: Api["prediction"][] }>;
  function predict(request: Single, options?: CallOptions): Promise<Api["prediction"]>;
  function predict(request: Api["predict"], options?: CallOptions) {
    return call("POST", "/predict", request, options);
  }

  const write = call<Api["written"]>;
  const remove = (kind: string) => (id: Id, options?: CallOptions) =>
    write("DELETE", `/${kind}/${encodeURIComponent(String(id))}`, undefined, options);
  const put = (kind: string) => (rows: readonly Api["row"][], options?: CallOptions) =>
    write("PUT", `/${kind}`, { rows }, options);

  return {
    recommend: <const Target extends string = "item">(
      request: Omit<Api["recommend"], "target"> & { target?: Target | readonly Target[] } = {},
      options?: CallOptions,
    ) => call<ListOf<Target>>("POST", "/recommend", request, options),
    predict,
    explain: (request: Api["explain"], options?: CallOptions) =>
      call<Api["explanation"]>("POST", "/explain", request, options),
    similar: <Request extends Api["similar"]>(request: Request, options?: CallOptions) =>
      call<ListOf<Request extends { user: Id } ? "user" : "item">>("POST", "/similar", request, options),
    feedback: (events: readonly Api["event"][], options?: CallOptions) =>
      write("POST", "/feedback", { events: events.map(identified) }, options),
    putItems: put("items"),
    putUsers: put("users"),
    deleteItem: remove("items"),
    deleteUser: remove("users"),
  };
}

export type Client = ReturnType<typeof createClient>;
