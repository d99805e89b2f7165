import { importSuite } from "../support/suites.ts";

await importSuite("browser", { part: 2, of: 2 });
