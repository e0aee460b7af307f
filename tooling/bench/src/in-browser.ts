import { timeLibrary } from "./library";

self.onmessage = ({ data }) => timeLibrary(data).then(postMessage, (error) => postMessage({ error: String(error) }));
