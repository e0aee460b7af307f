import type { Spec } from "@ctxrec/core";
import { useState } from "react";
import { messageOf } from "../job";
import { useSession } from "../session";
import type { Listing } from "../worker/catalogue";
import { Dialog } from "./dialog";
import { Icon } from "./icon";
import { OptionFields } from "./option-fields";
import { Notice } from "./status";

function OptionsDialog({ method, onClose }: { method: Listing; onClose: () => void }) {
  const { world, specOf, setSpec } = useSession();
  const [draft, setDraft] = useState(specOf(method.id));
  const [error, setError] = useState<string>();
  const apply = (spec: Spec) =>
    world.worker.checkSpec(spec).then(
      () => {
        setSpec(spec);
        onClose();
      },
      (fault) => setError(messageOf(fault)),
    );
  return (
    <Dialog title={`Options of ${method.id}`} onClose={onClose} onSubmit={() => apply(draft)}>
      <p className="muted">{method.description}.</p>
      <OptionFields
        form={method.form}
        catalogue={world.catalogue}
        values={draft}
        onChange={(values) => setDraft({ ...values, use: method.id })}
      />
      <div className="actions">
        {error && (
          <Notice isError title="Check the options">
            {error}
          </Notice>
        )}
        <button type="button" onClick={() => apply({ use: method.id })}>
          Use the defaults
        </button>
        <button type="submit" className="primary">
          Apply
        </button>
      </div>
    </Dialog>
  );
}

/** The button that opens a method's form. The options then hold on every screen. */
export function MethodOptions({ method, labelled }: { method: Listing; labelled?: boolean }) {
  const [isOpen, setIsOpen] = useState(false);
  const isChanged = Object.keys(useSession().specOf(method.id)).length > 1;
  if (Object.keys(method.form).length === 0) return null;
  const label = `Options of ${method.id}`;
  return (
    <>
      <button
        type="button"
        className={labelled ? "corner" : "bare"}
        data-changed={isChanged}
        aria-label={label}
        title={label}
        onClick={() => setIsOpen(true)}
      >
        <Icon name="options" />
        {labelled && "Options"}
      </button>
      {isOpen && <OptionsDialog method={method} onClose={() => setIsOpen(false)} />}
    </>
  );
}
