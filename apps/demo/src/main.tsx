import { createRoot } from "react-dom/client";
import { App } from "./app";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/lists.css";
import "./styles/tables.css";

createRoot(document.getElementById("app") as HTMLElement).render(<App />);
