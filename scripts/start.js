// npm start
import { prepare } from "./prepare.js";

await prepare();

const { runDemo } = await import("./demo/demo.ts");
process.exit(await runDemo());
