import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./site";

const helpOn = (...command: string[]) =>
  execFileSync(process.execPath, [join(ROOT, "apps/cli/dist/bin.js"), ...command, "--help"], { encoding: "utf8" });

/** What `--help` says of each command. */
export function commandsPage(): string {
  const names =
    helpOn()
      .split("Commands:")[1]
      .match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
  return ["# Commands", ...names.map((name) => `## ${name}\n\n\`\`\`text\n${helpOn(name)}\`\`\``)].join("\n\n");
}
