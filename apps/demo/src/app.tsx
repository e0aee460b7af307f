import { counted } from "@ctxrec/data/internal";
import { lazy, Suspense, useState } from "react";
import { DataDialog } from "./files/data-dialog";
import { DropTarget } from "./files/drop-target";
import type { OpenFile } from "./files/list";
import { type Source, useSource } from "./files/source";
import { Explore } from "./screens/explore/explore";
import { Recommend } from "./screens/recommend/recommend";
import { useHash } from "./state/hooks";
import { SessionContext, useNewSession } from "./state/session";
import type { World } from "./state/world";
import { Boundary } from "./ui/boundary";
import { Icon } from "./ui/icon";
import { Notice, Progress } from "./ui/status";

const SCREENS = [
  { id: "recommend", title: "Recommend", Screen: Recommend },
  { id: "explore", title: "Explore", Screen: Explore },
  { id: "inside", title: "Inside", Screen: lazy(() => import("./screens/inside/inside")) },
  { id: "compare", title: "Compare", Screen: lazy(() => import("./screens/compare/compare")) },
];

const SIMULATED = [
  ["cinema", "Cinema"],
  ["shop", "Shop"],
] as const;

/** A screen that has been opened stays mounted, so that it keeps its choices and its running jobs. */
function Screens({ world, current }: { world: World; current: string }) {
  const [visited, setVisited] = useState([current]);
  if (!visited.includes(current)) setVisited([...visited, current]);
  return (
    <SessionContext value={useNewSession(world)}>
      {SCREENS.filter(({ id }) => visited.includes(id)).map(({ id, Screen }) => (
        <div key={id} hidden={id !== current} data-screen={id}>
          <Boundary>
            <Suspense fallback={<Progress label="Loading" />}>
              <Screen active={id === current} />
            </Suspense>
          </Boundary>
        </div>
      ))}
    </SessionContext>
  );
}

function Sources({ source: { world, origin, fault, open, setIsShown } }: { source: Source }) {
  const current = origin === "files" ? world?.origin : origin;
  return (
    <div className="sources">
      {world && (
        <small>
          {world.origin !== "files" && "simulated, "}
          {counted(world.count, world.unit)}
        </small>
      )}
      {SIMULATED.map(([id, title]) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === current}
          onClick={() => (id !== world?.origin || id !== origin ? open(id) : undefined)}
        >
          {title}
        </button>
      ))}
      <button
        type="button"
        aria-haspopup="dialog"
        aria-pressed={current === "files"}
        data-fault={Boolean(fault)}
        onClick={() => setIsShown(true)}
      >
        <Icon name={fault ? "alert" : "file"} />
        <span className="clip">{fault ? "Not read" : world?.origin === "files" ? world.name : "Your files"}</span>
      </button>
    </div>
  );
}

export function App({ files, error }: { files: readonly OpenFile[]; error?: string }) {
  const hash = useHash();
  const current = (SCREENS.find(({ id }) => id === hash) ?? SCREENS[0]).id;
  const source = useSource(files, error !== undefined);
  const { world, state } = source;
  return (
    <>
      <header className="masthead">
        <span className="brand">
          <img src="./icon.svg" alt="" width="22" height="22" /> ctxrec
        </span>
        <nav aria-label="Screens">
          {SCREENS.map(({ id, title }) => (
            <a key={id} href={`#${id}`} aria-current={id === current ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <Sources source={source} />
      </header>
      <main aria-busy={state.status === "running"}>
        {world ? (
          <Screens key={world.id} world={world} current={current} />
        ) : state.status === "running" ? (
          <Progress label="Reading the ratings" />
        ) : (
          <Notice title="No ratings are open" action={["Open files", () => source.setIsShown(true)]}>
            Drop a table of ratings here, or choose the simulated cinema or shop.
          </Notice>
        )}
      </main>
      <footer>Drop your own ratings or events anywhere on this page. They stay in your browser.</footer>
      {source.isShown && <DataDialog {...{ source, error }} />}
      <DropTarget onFiles={source.add} />
    </>
  );
}
