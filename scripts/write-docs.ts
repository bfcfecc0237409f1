import { writeFileSync } from "node:fs";
import { groups } from "../services/cli/src/definitions/index.ts";
import { referenceOf } from "../services/cli/src/reference.ts";

writeFileSync(new URL("../docs/cli.md", import.meta.url), referenceOf(groups()));
