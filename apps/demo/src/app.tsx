import { counted } from "@ctxrec/data";
import { lazy, Suspense, useState } from "react";
import { DataDialog } from "./files/data-dialog";
import { DropTarget } from "./files/drop-target";
import { useSource } from "./files/source";
import { useHash } from "./hooks";
import { Explore } from "./screens/explore/explore";
import { Recommend } from "./screens/recommend/recommend";
import { SessionContext, useNewSession } from "./session";
import { Icon } from "./ui/icon";
import { Notice, Progress } from "./ui/status";
import type { World } from "./world";

const SCREENS = [
  { id: "recommend", title: "Recommend", Screen: Recommend },
  { id: "explore", title: "Explore", Screen: Explore },
  { id: "inside", title: "Inside", Screen: lazy(() => import("./screens/inside/inside")) },
  { id: "compare", title: "Compare", Screen: lazy(() => import("./screens/compare")) },
];

/** A screen that has been opened stays mounted, so that it keeps its choices and its running jobs. */
function Screens({ world, current }: { world: World; current: string }) {
  const [visited, setVisited] = useState([current]);
  if (!visited.includes(current)) setVisited([...visited, current]);
  return (
    <SessionContext value={useNewSession(world)}>
      {SCREENS.filter(({ id }) => visited.includes(id)).map(({ id, Screen }) => (
        <div key={id} hidden={id !== current} data-screen={id}>
          <Suspense fallback={<Progress label="Loading" />}>
            <Screen active={id === current} />
          </Suspense>
        </div>
      ))}
    </SessionContext>
  );
}

export function App() {
  const hash = useHash();
  const current = (SCREENS.find(({ id }) => id === hash) ?? SCREENS[0]).id;
  const source = useSource();
  const { world } = source;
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
        <button
          type="button"
          className="source"
          onClick={source.show}
          aria-haspopup="dialog"
          title="Open your own files"
        >
          <Icon name="file" />
          <span className="clip">{world?.name ?? "Open files"}</span>
          {world && <small>{counted(world.data.size, world.data.space.implicit ? "event" : "rating")}</small>}
        </button>
      </header>
      <main>
        {world ? (
          <Screens key={world.id} world={world} current={current} />
        ) : source.state.status === "running" ? (
          <Progress label="Reading the ratings" />
        ) : (
          <Notice title="No ratings are open" action={["Open files", source.show]}>
            Drop a table of ratings here, or start from the simulated cinema world.
          </Notice>
        )}
      </main>
      <footer>Drop your own ratings anywhere on this page. They stay in your browser.</footer>
      {source.isShown && <DataDialog source={source} />}
      <DropTarget onFiles={source.add} />
    </>
  );
}
