// First, since it must see every element that is made.
import { t } from "./text/catalogue";
import "./ui/translation-guard";
import "./ui/theme.css";
import "./ui/base.css";
import "./ui/layout.css";
import { render } from "preact";
import { followReleases } from "./platform/release";
import { App } from "./routes";

// An older browser may be able to run this script, but not to lay a board out. It keeps the message that says so.
if (CSS.supports("(aspect-ratio: 1) and (inset: 0)")) {
  document.getElementById("not-started")?.remove();
  document.documentElement.lang = t.language;
  render(<App />, document.body);
  followReleases();
}
