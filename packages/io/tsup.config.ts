import { writeNotices } from "../../tooling/config/notices";
import library from "../../tooling/config/tsup";

// hyparquet is a devDependency, so that it is bundled and users get the patched copy.
export default { ...library, esbuildPlugins: [writeNotices] };
