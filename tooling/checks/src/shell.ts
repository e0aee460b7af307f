import { execFile } from "node:child_process";

/** The environment of a user's own shell: nothing from the npm script that runs these checks. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_(local_prefix|user_agent))|INIT_CWD|NODE_PATH|NODE_ENV|FORCE_COLOR|VITEST)/.test(
        name,
      ),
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
