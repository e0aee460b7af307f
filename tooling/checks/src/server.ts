import { spawn } from "node:child_process";
import { onTestFinished } from "vitest";
import { userEnv } from "./shell";

/** Starts a server, and gives the loopback address that it prints. It runs until the test ends. */
export function startServer(cwd: string, program: string, ...args: string[]): Promise<string> {
  const child = spawn(program, args, { cwd, env: { ...userEnv, NO_COLOR: "1" } });
  onTestFinished(() => void child.kill());
  let printed = "";
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        printed += chunk;
        const url = printed.match(/http:\/\/(127\.0\.0\.1|localhost):\d+(?=\D)/)?.[0];
        if (url) resolve(url);
      });
    child.on("error", reject).on("close", () => reject(new Error(`it ended, saying: ${printed}`)));
  });
}
