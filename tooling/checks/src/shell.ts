import { execFile, spawn } from "node:child_process";

/** The environment of a user's own shell: nothing from the npm script that runs these checks. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_prefix|user_agent))|INIT_CWD|NODE_PATH|VITEST)/.test(name),
  ),
);

/** Runs a program to its end and gives its standard output. If it fails, the error holds all that it printed. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env: userEnv, maxBuffer: 2 ** 28 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

/** Starts a server, gives `use` the loopback address that it prints, and stops it afterwards. */
export async function whileServing<T>(cwd: string, command: string[], use: (url: string) => Promise<T>): Promise<T> {
  const child = spawn(command[0], command.slice(1), { cwd, env: userEnv });
  let printed = "";
  const address = new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        printed += chunk;
        const url = printed.match(/http:\/\/(127\.0\.0\.1|localhost):\d+(?=\D)/)?.[0];
        if (url) resolve(url);
      });
    child.on("error", reject).on("close", () => reject(new Error(`it ended, saying: ${printed}`)));
  });
  try {
    return await use(await address);
  } finally {
    child.kill();
  }
}
