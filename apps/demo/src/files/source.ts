import { useEffect, useRef, useState } from "react";
import { useJob } from "../state/hooks";
import { Job } from "../state/job";
import { type Origin, openWorld, type World } from "../state/world";
import type { Outline } from "../worker/engine";
import type { Outcome } from "../worker/files/read";
import { type OpenFile, RATINGS, titleOf, UNUSED, withDropped } from "./list";
import { remember, remembered } from "./remembered";

const MOST_COPIED = 2 ** 28;

/** A browser cannot read a file again once it has changed on disk, so the options work on a copy. */
async function copyOf(file: File): Promise<{ name: string; bytes: Blob }> {
  const copy = async () => new Blob([await file.arrayBuffer()]);
  return { name: file.name, bytes: file.size > MOST_COPIED ? file : await copy().catch(() => file) };
}

function requestFor(origin: Origin, files: readonly OpenFile[]) {
  const job = new Job<Partial<Outcome<Outline>>>(async (worker) =>
    origin === "files" ? worker.read(files) : { reading: await worker.simulate(origin) },
  );
  return { origin, job };
}

/** Where the ratings come from. Each change to the list reads it again, and the open ratings stay until that succeeds. */
export function useSource(given: readonly OpenFile[], opensOnList: boolean) {
  const [files, setFiles] = useState<readonly OpenFile[]>(() => [...given, ...remembered()]);
  const [request, setRequest] = useState(() => requestFor(given.length > 0 ? "files" : "cinema", files));
  const [world, setWorld] = useState<World>();
  const [fault, setFault] = useState<Outcome<Outline>["fault"]>();
  const [isShown, setIsShown] = useState(opensOnList || files.length > given.length);
  const state = useJob(request.job);
  // A drop is copied before it is added, by when the list may have moved on.
  const latest = useRef({ files, request, adding: Promise.resolve() }).current;

  useEffect(() => {
    if (state.status === "failed") setIsShown(true);
    if (state.status !== "done" || request !== latest.request) return;
    const { origin, job } = request;
    const { files, reading, fault } = state.value;
    if (files) {
      latest.files = files;
      setFiles(files);
      setFault(fault);
    }
    const ratings = files?.find(({ role, bytes }) => role === RATINGS && bytes);
    if (reading) return setWorld(openWorld(origin, ratings ? titleOf(ratings) : `Simulated ${origin}`, reading, job));
    setIsShown(true);
    job.cancel();
  }, [state, request, latest]);
  useEffect(() => world?.close, [world]);
  useEffect(() => remember(files), [files]);

  function open(origin: Origin) {
    if (latest.request.job.state.status === "running") latest.request.job.cancel();
    latest.request = requestFor(origin, latest.files);
    setRequest(latest.request);
  }

  function change(next: readonly OpenFile[]) {
    const [before, after] = [latest.files, next].map((list) =>
      list.filter(({ bytes, role }) => bytes && role !== UNUSED),
    );
    latest.files = next;
    setFiles(next);
    const isSame = before.length === after.length && after.every((file) => before.includes(file));
    if (isSame && latest.request.job.state.status !== "running") return;
    if (after.length > 0) return open("files");
    setFault(undefined);
    if (latest.request.origin === "files") open(world && world.origin !== "files" ? world.origin : "cinema");
  }

  return {
    ...{ world, files, fault, state, isShown, setIsShown, open, change, ...request },
    add(dropped: readonly File[]) {
      setIsShown(true);
      const copies = Promise.all(dropped.map(copyOf));
      latest.adding = latest.adding.then(async () => {
        const added = await copies;
        change(withDropped(latest.files, added));
      });
    },
  };
}

export type Source = ReturnType<typeof useSource>;
