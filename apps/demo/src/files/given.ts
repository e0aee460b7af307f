// What `ctxrec demo` was given on its command line, which it serves under the key in the page's address.
import { type FileOptions, type OpenFile, RATINGS } from "./list";

interface Manifest {
  readonly files: readonly { readonly name: string; readonly role: string }[];
  readonly options: FileOptions & { readonly sheet?: string };
  readonly plugins: number;
}

const key = new URLSearchParams(location.search).get("key");
const folder = new URL(`given/${encodeURIComponent(key ?? "")}`, location.href).href;

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (response.ok) return response;
  if (response.status !== 404) throw new Error(await response.text());
  throw new Error("This address is from an earlier run. Open the one that ctxrec demo has printed.");
}

/** The command reads every file with one encoding, and its other options belong to the ratings. */
async function fetchGiven(): Promise<{ files: OpenFile[]; plugins: string[] }> {
  const { files, options, plugins }: Manifest = await (await download(folder)).json();
  const { sheet, ...ofRatings } = options;
  const opened = files.map(async ({ name, role }, k) => ({
    ...{ id: `0.${k}`, drop: 0, name, role },
    ...(role === RATINGS ? { sheet, options: ofRatings } : { options: { encoding: options.encoding } }),
    bytes: await (await download(`${folder}/${k}`)).blob(),
  }));
  return {
    files: await Promise.all(opened),
    plugins: Array.from({ length: plugins }, (_, k) => `${folder}/plugins/${k}`),
  };
}

const NOTHING = { files: [], plugins: [] };

export const given: Promise<{ files: OpenFile[]; plugins: string[]; error?: string }> = key
  ? fetchGiven().catch(({ message }: Error) => ({ ...NOTHING, error: message }))
  : Promise.resolve(NOTHING);
