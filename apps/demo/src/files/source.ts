import { useEffect, useState } from "react";
import { useJob } from "../hooks";
import { Job } from "../job";
import type { Upload } from "../worker/read";
import { openWorld, type World } from "../world";

async function download(path: string): Promise<Response> {
  const response = await fetch(path);
  if (response.ok) return response;
  if (response.status !== 404) throw new Error("ctxrec demo can no longer read one of its files. Was it moved?");
  throw new Error("This address is from an earlier run. Open the one that ctxrec demo has printed.");
}

/** The files that `ctxrec demo RATINGS` serves under the key in the page's address. */
async function givenFiles(): Promise<Upload | undefined> {
  const key = new URLSearchParams(location.search).get("key");
  if (!key) return undefined;
  const folder = `given/${encodeURIComponent(key)}`;
  const given: { files: { name: string; role: string }[] } & Upload = await (await download(folder)).json();
  const sheets = given.files.map(async ({ name, role }, k) => ({
    role,
    file: new File([await (await download(`${folder}/${k}`)).blob()], name),
  }));
  return { sheets: await Promise.all(sheets), options: given.options };
}

const readJob = (upload?: Upload | Promise<Upload | undefined>) => new Job(async (worker) => worker.read(await upload));

/** Where the ratings come from. The open ones stay until others have been read without a fault. */
export function useSource() {
  const [job, setJob] = useState(() => readJob(givenFiles()));
  const [world, setWorld] = useState<World>();
  const [draft, setDraft] = useState<Upload>();
  const [isShown, setIsShown] = useState(false);
  const state = useJob(job);

  useEffect(() => {
    if (state.status === "failed") setIsShown(true);
    if (state.status !== "done") return;
    setWorld(openWorld(state.value, job));
    setDraft(state.value.upload);
    setIsShown(false);
  }, [state, job]);
  useEffect(() => world?.close, [world]);

  function read(upload?: Upload) {
    if (state.status === "running") job.cancel();
    setDraft(upload);
    setJob(readJob(upload));
    setIsShown(true);
  }

  return {
    ...{ world, job, state, draft, setDraft, read, isShown },
    add: (files: readonly File[]) => read({ sheets: files.map((file) => ({ file })), onto: world?.upload }),
    show: () => setIsShown(true),
    hide() {
      if (state.status !== "done") job.cancel();
      setDraft(world?.upload);
      setIsShown(false);
    },
  };
}

export type Source = ReturnType<typeof useSource>;
