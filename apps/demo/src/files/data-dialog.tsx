import { useEffect, useState } from "react";
import { Job } from "../job";
import { DataTable } from "../ui/data-table";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { OptionFields } from "../ui/option-fields";
import { JobStatus } from "../ui/status";
import type { Form } from "../worker/catalogue";
import type { Upload } from "../worker/read";
import type { Source } from "./source";

const ROLES = ["ratings", "users", "items"];

interface DraftProps {
  draft: Upload;
  onChange: (draft: Upload) => void;
}

function Sheets({ draft, onChange }: DraftProps) {
  const { sheets } = draft;
  return (
    <ul className="sheets">
      {sheets.map(({ file, role }, k) => (
        <li key={`${file.name} ${file.size}`}>
          <span className="clip">{file.name}</span>
          <select
            aria-label={`What ${file.name} holds`}
            value={role ?? ""}
            onChange={({ target }) =>
              onChange({ ...draft, sheets: sheets.with(k, { file, role: target.value || undefined }) })
            }
          >
            <option value="">automatic</option>
            {[...new Set([...ROLES, role ?? ROLES[0]])].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <button
            type="button"
            className="bare"
            aria-label={`Remove ${file.name}`}
            onClick={() => onChange({ ...draft, sheets: sheets.toSpliced(k, 1) })}
          >
            <Icon name="close" />
          </button>
        </li>
      ))}
    </ul>
  );
}

function ReadingOptions({ draft, onChange }: DraftProps) {
  const [form, setForm] = useState<Form>({});
  // The worker that met a bad file has ended, and there may be no other.
  useEffect(() => new Job((worker) => worker.readingForm().then(setForm)).cancel, []);
  return (
    <details>
      <summary>Reading options</summary>
      <OptionFields
        form={form}
        catalogue={[]}
        values={draft.options ?? {}}
        onChange={(options) => onChange({ ...draft, options })}
      />
    </details>
  );
}

export function DataDialog({ source }: { source: Source }) {
  const { world, job, state, draft, setDraft, read } = source;
  const isOpenOne = state.status !== "running" && state.status !== "failed";
  const hasFiles = draft && draft.sheets.length > 0;
  return (
    <Dialog title="Your data" onClose={source.hide} onSubmit={() => hasFiles && read(draft)}>
      {!isOpenOne && <JobStatus job={job} doing="Reading" failure="This could not be read" retry={false} />}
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
          A table of user, item, rating and any contexts, with tables of users and items if you have them. CSV, JSON,
          Parquet or Excel.
        </span>
      </label>
      {hasFiles && <Sheets draft={draft} onChange={setDraft} />}
      {hasFiles && <ReadingOptions draft={draft} onChange={setDraft} />}
      {world && isOpenOne && (
        <section>
          <h3>{world.upload ? `How ${world.name} was read` : "Now open: simulated ratings of invented films"}</h3>
          {world.notes.map((note) => (
            <p key={note} className="muted">
              {note}
            </p>
          ))}
          <DataTable label="Columns" rows={world.columns} />
        </section>
      )}
      {(hasFiles || !world || world.upload) && (
        <div className="actions">
          <button type="button" onClick={() => read()}>
            Use the simulated cinema
          </button>
          {hasFiles && (
            <button type="submit" className="primary">
              Read again
            </button>
          )}
        </div>
      )}
    </Dialog>
  );
}
