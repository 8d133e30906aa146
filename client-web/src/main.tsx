import "./ui/theme.css";
import "./ui/base.css";
import "./ui/layout.css";
import { render } from "preact";
import { App } from "./routes";

render(<App />, document.body);
