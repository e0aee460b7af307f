import { useEffect, useRef, useState } from "react";
import { Icon } from "../ui/icon";
import { OptionFields } from "../ui/option-fields";
import { type OpenFile, RATINGS, titleOf, UNUSED, withRole } from "./list";
import type { Source } from "./source";

const ROLES = [RATINGS, "users", "items"];

/** One file of the list, with its role and its own options. */
export function FileRow({ file, source }: { file: OpenFile; source: Source }) {
  const { files, world, change } = source;
  const { id, role, bytes, options, form = {} } = file;
  const fault = source.fault?.file === id ? source.fault : undefined;
  const [isOpen, setIsOpen] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  const hasOptions = Object.keys(form).length > 0;
  useEffect(() => {
    if (fault?.fields.length) setIsOpen(true);
  }, [fault]);
  // The field at fault, or else the file, must not lie behind the message.
  useEffect(() => {
    const marked = isOpen && row.current?.querySelector("[aria-invalid=true], [data-marked=true]");
    if (fault) (marked || row.current)?.scrollIntoView({ block: "start" });
  }, [fault, isOpen]);
  const title = titleOf(file);
  const contexts = world?.origin === "files" ? world.data.space.dimensions.slice(2).map(({ name }) => name) : [];
  const roles = new Set([...ROLES, ...contexts, role ?? UNUSED, UNUSED]);
  return (
    <li ref={row} data-unused={role === UNUSED || !bytes} data-fault={Boolean(fault)}>
      <div className="file">
        <span className="clip" title={title}>
          {title}
        </span>
        <select
          aria-label={`What ${title} holds`}
          value={role ?? ""}
          onChange={({ target }) => change(withRole(files, id, target.value))}
        >
          {!role && <option value="">not told yet</option>}
          {[...roles].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button
          type="button"
          className="bare"
          aria-label={`Options of ${title}`}
          aria-expanded={isOpen}
          data-changed={Object.values(options).some((value) => value !== undefined)}
          disabled={!hasOptions}
          onClick={() => setIsOpen(!isOpen)}
        >
          <Icon name="options" />
        </button>
        <button
          type="button"
          className="bare"
          aria-label={`Remove ${title}`}
          onClick={() => change(files.filter((other) => other !== file))}
        >
          <Icon name="close" />
        </button>
      </div>
      {!bytes && (
        <p className="muted">The reload closed this file. Drop it again, and it gets its role and options back.</p>
      )}
      {isOpen && hasOptions && (
        <OptionFields
          form={form}
          values={options}
          marked={fault?.fields}
          onChange={(options) => change(files.map((other) => (other === file ? { ...file, options } : other)))}
        />
      )}
    </li>
  );
}
