import { render } from "preact";
import { App } from "./shell/app.tsx";
import { followLinks } from "./shell/location.ts";
import { restoreTheme } from "./shell/theme.ts";
import "./styles/theme.css";
import "./styles/shell.css";
import "./styles/parts.css";
import "./styles/charts.css";
import "./styles/narrow.css";

restoreTheme();
followLinks();
addEventListener("DOMContentLoaded", () => render(<App />, document.body));
