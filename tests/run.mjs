// Runs every suite: Rust, the client's, and the browser's. With --no-skip, a missing program is a failure.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const isWindows = process.platform === "win32";
const env = { ...process.env };

// Debian keeps some servers off a user's PATH.
const postgresVersions = existsSync("/usr/lib/postgresql") ? readdirSync("/usr/lib/postgresql") : [];
const pathName = Object.keys(env).find((name) => name.toUpperCase() === "PATH");
const folders = [
  ...env[pathName].split(delimiter),
  "/usr/sbin",
  ...postgresVersions.map((version) => `/usr/lib/postgresql/${version}/bin`),
];
env[pathName] = folders.join(delimiter);

function find(...names) {
  const paths = names.flatMap((name) => folders.map((folder) => resolve(folder, isWindows ? `${name}.exe` : name)));
  return paths.find(existsSync);
}

function run(folder, program, ...args) {
  console.log(`\n> ${[program, ...args].join(" ")}`);
  const options = { cwd: join(root, folder), env, stdio: "inherit" };
  // npm is a batch file on Windows, which only a shell can start.
  const viaShell = isWindows && program === "npm";
  const { status } = viaShell
    ? spawnSync(["npm.cmd", ...args].join(" "), { ...options, shell: true })
    : spawnSync(program, args, options);
  return status === 0;
}

function npmTest(folder) {
  const lock = readFileSync(join(root, folder, "package-lock.json"), "utf8");
  const installed = join(root, folder, "node_modules", "installed-lock.json");
  if (!existsSync(installed) || readFileSync(installed, "utf8") !== lock) {
    if (!run(folder, "npm", "ci", "--no-audit", "--no-fund")) return false;
    writeFileSync(installed, lock);
  }
  return run(folder, "npm", "test");
}

const cargo = (...args) => run(".", "cargo", ...args, "--locked");
const needingServers = (module) => () => run(".", "cargo", "test", "--locked", "--", "--ignored", `${module}::`);

function raceTestsOnThreeNodes() {
  const modules = [
    "bad_input::",
    "fair_clocks::",
    "hosting::",
    "links::",
    "racing::",
    "replays::",
    "scores::",
    "watching::",
  ];
  env.HANOI_TEST_CLUSTER = "1";
  const passed = run(".", "cargo", "test", "--locked", "--", "--skip", "tests::", ...modules);
  delete env.HANOI_TEST_CLUSTER;
  return passed;
}

env.HANOI_BINARY = resolve(
  root,
  env.CARGO_TARGET_DIR ?? "target",
  "debug",
  isWindows ? "hanoi-race.exe" : "hanoi-race",
);
// The socket tests mostly wait, for countdowns and for slow links.
env.RUST_TEST_THREADS ??= "6";
env.PYTHON ??= "python3";
env.CHROMIUM ??=
  find(
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ) ??
  find("C:/Program Files/Google/Chrome/Application/chrome") ??
  "";

const suites = [
  { name: "Rust", test: () => cargo("test", "--no-fail-fast") },
  { name: "client", test: () => npmTest("client-web") },
  { name: "browser", test: () => npmTest("tests"), needs: [env.CHROMIUM], packages: "chromium" },
  {
    name: "cluster",
    test: () => needingServers("cluster")() && raceTestsOnThreeNodes(),
    needs: [find("initdb"), find("redis-server")],
    packages: "postgresql redis-server",
  },
  { name: "nginx", test: needingServers("nginx"), needs: [find("nginx"), find("openssl")], packages: "nginx openssl" },
  {
    name: "example bot",
    test: needingServers("example_bot"),
    needs: [spawnSync(env.PYTHON, ["-c", "import websockets"]).status === 0],
    packages: "python3-websockets",
  },
];

if (!cargo("build", "--bins", "--tests")) process.exit(1);
const outcomes = suites.map(({ name, test, needs = [], packages }) => {
  if (!needs.every(Boolean)) {
    const line = `skipped  ${name}: install with \`sudo apt-get install ${packages}\``;
    return { line, isFailure: process.argv.includes("--no-skip") };
  }
  const isFailure = !test();
  return { line: `${isFailure ? "FAILED " : "passed "}  ${name}`, isFailure };
});
console.log(`\n${outcomes.map(({ line }) => line).join("\n")}`);
process.exit(outcomes.some(({ isFailure }) => isFailure) ? 1 : 0);
