// `version` turns the changesets into versions and changelogs. `publish` sends whatever the registry lacks.
import { build, install, withPnpm } from "./bootstrap.mjs";

const run = (...command) => withPnpm(command, "inherit");

if (process.argv[2] === "version") {
  install();
  run("changeset", "version");
  // The example plugin names its ranges, so new versions change the lockfile.
  run("pnpm", "install", "--no-frozen-lockfile");
} else {
  build("./packages/*", "./apps/*");
  run("changeset", "publish");
}
