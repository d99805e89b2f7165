import { importSuite } from "../support/suites.ts";

await importSuite("quick", { part: 2, of: 2 });
