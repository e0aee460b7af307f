import { createRoot } from "react-dom/client";
import { App } from "./app";
import { given } from "./files/given";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/dialogs.css";
import "./styles/controls.css";
import "./styles/choices.css";
import "./styles/lists.css";
import "./styles/shelf.css";
import "./styles/tables.css";

const root = createRoot(document.getElementById("app") as HTMLElement);
given.then(({ files, error }) => root.render(<App {...{ files, error }} />));
