import { endpoints } from "./endpoints.ts";
import { newHost } from "./new-host.ts";
import { route } from "./route.ts";
import { secret } from "./secret.ts";

export type { Change, Scenario } from "./scenario.ts";

export const scenarios = [secret, route, endpoints, newHost];
