import { defineConfig } from "vite";
import { OLDEST_BROWSERS, oldestCss } from "./build/oldest-browsers.ts";
import { SERVICE_WORKER, serviceWorker } from "./build/service-worker-plugin.ts";

// `npm run dev` serves the page with live reload, in front of a server started with `cargo run`.
const server = process.env.HANOI_SERVER ?? "http://127.0.0.1:8080";

export default defineConfig({
  // Relative, so that the server can host the page under any path by rewriting <base>.
  base: "./",
  plugins: [oldestCss(), serviceWorker()],
  build: {
    target: OLDEST_BROWSERS,
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: "index.html", [SERVICE_WORKER]: "worker/service-worker.ts" },
      // The worker keeps its address from release to release, and serves only what lies below it.
      output: { entryFileNames: ({ name }) => (name === SERVICE_WORKER ? "[name].js" : "assets/[name]-[hash].js") },
    },
  },
  server: {
    // The Host header is kept, since the server compares it with Origin.
    proxy: { "/api": { target: server }, "/ws": { target: server, ws: true } },
  },
});
