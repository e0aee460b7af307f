import type { Spec } from "@ctxrec/core";
import { useFit, useSession } from "../../state/session";
import { Icon } from "../../ui/icon";
import { MethodOptions } from "../../ui/method-options";
import { shown } from "../../ui/option-input";
import { JobStatus } from "../../ui/status";
import { inWords } from "../../words/format";
import type { ListProps } from "./entry-details";
import { List } from "./list";

export function MethodColumn({ place, ...list }: Omit<ListProps, "model"> & { place: number }) {
  const { world, columns, setColumn, removeColumn } = useSession();
  const variant = columns[place];
  const { name, method, spec } = variant;
  const fit = useFit(spec);
  const { use, ranker, ...options } = spec;
  const changes = Object.entries(options).map(
    ([option, value]) => `${inWords(option)} ${(value as Spec).use ?? shown(value)}`,
  );
  return (
    <section className="card column" aria-label={name}>
      <header>
        <select
          aria-label="Method"
          value={use}
          onChange={({ target }) => setColumn(place, world.methods[target.selectedIndex])}
        >
          {world.methods.map(({ id }) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        <small className="clip">{[...(ranker ? ["with the ranker"] : []), ...changes].join(", ")}</small>
        <MethodOptions variant={variant} />
        {columns.length > 1 && (
          <button type="button" className="bare" aria-label={`Remove ${name}`} onClick={() => removeColumn(place)}>
            <Icon name="close" />
          </button>
        )}
        <p title={method.description}>{method.description}</p>
      </header>
      {fit && (
        <JobStatus key={JSON.stringify(spec)} job={fit} doing="Fitting" failure={`${name} could not be fitted`}>
          {() => <List model={fit} method={name} {...list} />}
        </JobStatus>
      )}
    </section>
  );
}
