import { importSuite } from "../support/suites.ts";

await importSuite("browser", { part: 1, of: 2 });
