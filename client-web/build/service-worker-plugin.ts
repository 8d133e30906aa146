import { createHash } from "node:crypto";
import type { Plugin } from "vite";

export const SERVICE_WORKER = "service-worker";

/** Tells the worker which files make up this release. Their names hold their hashes, so each release is a new worker. */
export const serviceWorker = (): Plugin => ({
  name: SERVICE_WORKER,
  enforce: "post",
  generateBundle(_, bundle) {
    const [worker, page] = [bundle[`${SERVICE_WORKER}.js`], bundle["index.html"]];
    if (worker?.type !== "chunk" || page?.type !== "asset") return this.error("the worker or the page was not built");
    const release = {
      id: createHash("sha256").update(page.source).digest("hex").slice(0, 16),
      files: Object.keys(bundle).filter((name) => name.startsWith("assets/")),
    };
    worker.code = `const RELEASE=${JSON.stringify(release)};${worker.code}`;
  },
});
