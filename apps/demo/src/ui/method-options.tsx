import type { Spec } from "@ctxrec/core";
import { useState } from "react";
import type { Variant } from "../state/methods";
import { useSession } from "../state/session";
import type { Fault } from "../words/fault";
import { Dialog } from "./dialog";
import { Icon } from "./icon";
import { OptionFields } from "./option-fields";
import { Notice } from "./status";

function OptionsDialog({ variant, onClose }: { variant: Variant; onClose: () => void }) {
  const { world, setSpec } = useSession();
  const { name, method } = variant;
  const [draft, setDraft] = useState(variant.spec);
  const [fault, setFault] = useState<Fault>();

  async function apply(spec: Spec) {
    const found = await world.worker.checkMethod(spec);
    if (found) return setFault(found);
    setSpec(variant, spec);
    onClose();
  }

  return (
    <Dialog title={`Options of ${name}`} onClose={onClose} onSubmit={() => apply(draft)}>
      <p className="muted">{method.description}.</p>
      <OptionFields
        form={method.form}
        catalogue={world.catalogue}
        values={draft}
        marked={fault?.fields}
        onChange={(values) => setDraft({ ...values, use: method.id })}
      />
      <div className="actions">
        {fault && (
          <Notice isError title="Check the options">
            {fault.message}
          </Notice>
        )}
        <button type="button" onClick={() => apply(method.spec)}>
          Use the defaults
        </button>
        <button type="submit" className="primary">
          Apply
        </button>
      </div>
    </Dialog>
  );
}

/** The button that opens a method's form. */
export function MethodOptions({ variant, labelled }: { variant: Variant; labelled?: boolean }) {
  const [isOpen, setIsOpen] = useState(false);
  const { name, method, spec } = variant;
  if (Object.keys(method.form).length === 0) return null;
  const label = `Options of ${name}`;
  return (
    <>
      <button
        type="button"
        className={labelled ? "corner" : "bare"}
        data-changed={JSON.stringify(spec) !== JSON.stringify(method.spec)}
        aria-label={label}
        title={label}
        onClick={() => setIsOpen(true)}
      >
        <Icon name="options" />
        {labelled && "Options"}
      </button>
      {isOpen && <OptionsDialog variant={variant} onClose={() => setIsOpen(false)} />}
    </>
  );
}
