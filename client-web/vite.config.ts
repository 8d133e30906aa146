import { defineConfig } from "vite";

// `npm run dev` serves the page with live reload, in front of a server started with `cargo run`.
const server = process.env.HANOI_SERVER ?? "http://127.0.0.1:8080";

export default defineConfig({
  // Relative, so that the server can host the page under any path by rewriting <base>.
  base: "./",
  build: { emptyOutDir: true, modulePreload: { polyfill: false } },
  server: {
    // The Host header is kept, since the server compares it with Origin.
    proxy: { "/api": { target: server }, "/ws": { target: server, ws: true } },
  },
});
