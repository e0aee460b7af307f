import { counted } from "@ctxrec/data/internal";
import type { World } from "../state/world";
import { DataTable } from "../ui/data-table";
import { Dialog } from "../ui/dialog";
import { JobStatus, Notice } from "../ui/status";
import { FileRow } from "./file-row";
import { UNUSED } from "./list";
import type { Source } from "./source";

function Reading({ world }: { world: World }) {
  return (
    <section className="reading">
      <h3>
        {world.name}: {counted(world.count, world.unit)}, as they were read
      </h3>
      {world.notes.map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
      <DataTable label="Columns" rows={world.columns} />
    </section>
  );
}

/** It stands with the buttons, which never scroll out of view. */
function Status({ source: { job, state, fault, origin, world }, error }: Props) {
  if (state.status === "running" || state.status === "failed" || (state.status === "cancelled" && !fault))
    return <JobStatus job={job} doing="Reading" failure="This could not be read" />;
  const message = fault?.message ?? (origin === "files" ? undefined : error);
  if (!message) return null;
  return (
    <Notice isError title={`The files could not be read${world ? `, so ${world.name} stays open as it was` : ""}`}>
      {message}
    </Notice>
  );
}

interface Props {
  source: Source;
  /** Why the command's own files could not be fetched. */
  error?: string;
}

export function DataDialog({ source, error }: Props) {
  const { world, files, fault, state } = source;
  const close = () => source.setIsShown(false);
  const isIdle = files.some(({ bytes, role }) => bytes && role !== UNUSED) && source.origin !== "files";
  return (
    <Dialog title="Your files" onClose={close}>
      <label className="drop-zone">
        <input
          type="file"
          multiple
          className="unseen"
          onChange={({ target }) => {
            if (target.files?.length) source.add([...target.files]);
            target.value = "";
          }}
        />
        <b>Choose files, or drop them here</b>
        <span>
          {files.length > 0
            ? "Each is added to the list. If you have corrected one, drop it again."
            : "Ratings or a log of events, with tables of users and items if you have them. CSV, JSON, Parquet or Excel."}
        </span>
      </label>
      {files.length > 0 && (
        <ul className="files" aria-label="Open files">
          {files.map((file) => (
            <FileRow key={file.id} {...{ file, source }} />
          ))}
        </ul>
      )}
      {world && !fault && state.status === "done" && <Reading world={world} />}
      <div className="actions">
        <Status {...{ source, error }} />
        {isIdle && (
          <button type="button" onClick={() => source.open("files")}>
            Use these files
          </button>
        )}
        <button type="button" className="primary" onClick={close}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
