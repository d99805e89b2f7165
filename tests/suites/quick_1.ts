import { importSuite } from "../support/suites.ts";

await importSuite("quick", { part: 1, of: 2 });
