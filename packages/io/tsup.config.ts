import { library } from "../../tooling/config/tsup";

// hyparquet is bundled, so that users get the patched copy.
export default library({ noExternal: [/^hyparquet$/] });
