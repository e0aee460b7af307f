import { serve } from "@ctxrec/server/node";
import { type Command, Option } from "commander";
import { integer } from "../flags/values";
import { MODEL_HELP } from "../model";
import { addPluginFlags, loadRegistry, type PluginFlags, pluginUrls } from "../plugins";
import { note } from "../terminal";

interface Flags extends PluginFlags {
  port: number;
  host: string;
  token?: string;
  allowAnonymous?: boolean;
  exposeUsers?: boolean;
}

async function run(model: string, flags: Flags): Promise<void> {
  const { url, close } = await serve(model, {
    ...flags,
    plugins: await loadRegistry(await pluginUrls(flags)),
    onSwap: (error) => note(error ? `Kept the old model. ${error.message}` : `Swapped in the new ${model}.`),
    onError: (error) => note(`error: ${(error as Error).stack ?? error}`),
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => close().then(() => process.exit()));
  const header = flags.token === undefined ? "" : ' -H "Authorization: Bearer $CTXREC_TOKEN"';
  note(`Serving ${model} at ${url}\nTry: curl ${url}/recommend${header} -d '{"n": 3}'`);
}

export default (command: Command) => {
  const token = new Option("--token <token>", "require this bearer token; the variable hides it from ps");
  command
    .argument("<model>", `${MODEL_HELP}; a new file at this path is swapped in`)
    .option("-p, --port <n>", "the port, or 0 for any that is free", integer(0, 65535), 3000)
    .option("--host <address>", "the address to listen on; any but loopback needs a token", "127.0.0.1")
    .addOption(token.env("CTXREC_TOKEN"))
    .option("--allow-anonymous", "need no token, whatever the address: for use behind your own gateway")
    .option("--expose-users", "allow lists of users: similar users, and users as a target");
  addPluginFlags(command).action(run);
};
