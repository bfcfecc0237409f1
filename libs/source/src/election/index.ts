export { type Leadership, UNCONTESTED } from "./leadership.ts";
export { LeaseElector } from "./lease-elector.ts";
