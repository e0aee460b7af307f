import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, RATINGS } from "./run";

const { ok, run, start } = folderWith({ "ratings.csv": RATINGS });

test("serve answers as recommend does, to the holder of its token, and ends cleanly", async () => {
  ok("fit ratings.csv -e biases --out model");
  const { child, ended } = start("serve model --port 0 --token s3cret");
  onTestFinished(() => child.kill());
  const [url] = String(await once(child.stderr, "data")).match(/http:\S+/);
  const ask = (headers) => fetch(`${url}/recommend`, { method: "POST", headers, body: '{"user": "dara"}' });

  expect((await ask({})).status).toBe(401);
  const { results } = await (await ask({ authorization: "Bearer s3cret" })).json();
  expect(results).toHaveLength(2);
  expect(ok("recommend model --user dara --json")).toContain(JSON.stringify(results[0].item));
  child.kill("SIGTERM");
  expect(await ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining("s3cret") });
});

test("serve needs a token for any address but loopback", () => {
  expect(run("serve missing --host 0.0.0.0")).toMatchObject({ status: 1, stderr: expect.stringContaining("token") });
});
