import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@ctxrec/data";
import { option, say } from "@ctxrec/data/internal";
import { getRequestListener } from "@hono/node-server";

type Handler = Parameters<typeof getRequestListener>[0];

export interface Listening {
  /** With the port that it got, which matters if you asked for 0. */
  readonly url: string;
  /** Stops listening, and resolves once the requests under way are answered. */
  close(): Promise<void>;
}

const REQUEST_TIMEOUT_MS = 30_000;
const GRACE_MS = 5000;

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

export const isAddressedHere = (hostHeader = ""): boolean => isLoopback(hostHeader.replace(/:\d+$/, ""));

/**
 * A web page can point its own site's name at 127.0.0.1, and the browser then lets it read the answers (DNS rebinding).
 * Such a request still bears that name, so this answers only those addressed to the machine itself.
 */
export function localOnly(fetch: Handler): Handler {
  const error = "without a token, this server answers only requests addressed to localhost or 127.0.0.1";
  return (request, env) =>
    isAddressedHere(env.incoming.headers.host) ? fetch(request, env) : Response.json({ error }, { status: 403 });
}

export async function listen(fetch: Handler, host: string, port: number): Promise<Listening> {
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new InputError(`the port must be a whole number from 0 to 65535, not ${port}`);
  // Node looks for late requests only now and then, by default every 30 seconds.
  const timeouts = { requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 500 };
  const server = createServer(timeouts, getRequestListener(fetch));
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? "no such address";
    throw new InputError(
      say`cannot listen on ${host}, port ${port}: ${reason}. Change ${option("host")} or ${option("port")}`,
    );
  }
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      // A connection that is kept alive would otherwise hold the server open after its last answer.
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await new Promise((closed) => server.close(closed));
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
