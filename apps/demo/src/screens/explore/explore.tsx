import { useCallback, useState } from "react";
import { useAnswer } from "../../state/hooks";
import { useSession } from "../../state/session";
import { Choice } from "../../ui/choice";
import { Icon } from "../../ui/icon";
import { Notice, Progress } from "../../ui/status";
import type { Slice, View } from "../../worker/heat-map";
import { HeatTable, type Measure } from "./heat-table";
import { axisInWords, drillDown, openingView } from "./views";

function AxisSelect({ label, value, onChange }: { label: string; value: string; onChange: (axis: string) => void }) {
  const { data, axes } = useSession().world;
  const groups = [...data.space.dimensions.map(({ name }) => name), ...(data.events ? ["type of event"] : [])];
  return (
    <label>
      <span className="label">{label}</span>
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {[...groups.entries()].map(([d, name]) => (
          <optgroup key={d} label={name}>
            {axes
              .filter(({ dimension }) => dimension === d)
              .sort((a, b) => a.size - b.size)
              .map((axis) => (
                <option key={axis.name} value={axis.name}>
                  {axisInWords(axis.name)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

export function Explore() {
  const { world } = useSession();
  const { implicit } = world.data.space;
  const [trail, setTrail] = useState([openingView(world.axes)]);
  const [measure, setMeasure] = useState<Measure>(implicit ? "count" : "mean");
  const view = trail[trail.length - 1];
  const { value, error, pending } = useAnswer(useCallback(() => world.worker.heatMap(view), [world, view]));
  const change = (part: Partial<View>) => setTrail(trail.with(-1, { ...view, ...part }));
  const noun = world.unit;
  const stepName = ({ slices }: View, step: number) =>
    step === 0
      ? `All ${noun}s`
      : slices
          .slice(trail[step - 1].slices.length)
          .map(({ axis, label }) => `${axisInWords(axis)}: ${label}`)
          .join(", ");

  function drill(slices: readonly Slice[]) {
    const next = drillDown(world.axes, view, slices);
    if (!pending && next.slices.length > view.slices.length) setTrail([...trail, next]);
  }

  return (
    <div className="split">
      <header className="intro">
        <h1>Explore the {noun}s</h1>
        <p>Choose a cell or a heading to drill down, and an earlier step to roll up again.</p>
      </header>
      <aside className="controls">
        {!implicit && (
          <Choice<Measure>
            look="tabs"
            label="Measure"
            options={[
              ["mean", "Mean rating"],
              ["count", "Count"],
            ]}
            value={measure}
            onChange={setMeasure}
          />
        )}
        <AxisSelect label="Rows" value={view.rows} onChange={(rows) => change({ rows })} />
        <AxisSelect label="Columns" value={view.columns} onChange={(columns) => change({ columns })} />
        <button type="button" onClick={() => change({ rows: view.columns, columns: view.rows })}>
          <Icon name="swap" /> Swap them
        </button>
      </aside>
      <section className="card padded" aria-busy={pending}>
        <nav className="trail" aria-label="Roll up">
          {trail.map((earlier, step) => (
            <button
              key={earlier.slices.length}
              type="button"
              aria-current={earlier === view}
              onClick={() => setTrail(trail.slice(0, step + 1))}
            >
              {stepName(earlier, step)}
            </button>
          ))}
        </nav>
        {error ? (
          <Notice isError title="This view could not be made">
            {error}
          </Notice>
        ) : value ? (
          <HeatTable map={value} measure={measure} noun={noun} scale={world.scale} onDrill={drill} />
        ) : (
          <Progress label="Adding up" />
        )}
      </section>
    </div>
  );
}
