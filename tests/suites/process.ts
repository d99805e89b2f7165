import { importSuite } from "../support/suites.ts";

await importSuite("process");
