import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { version } from "../../plugin.json";
import { modelStatus } from "../model/status";
import { KEYS } from "../recall/document";
import { FULL_SWEEP, withIndex } from "../recall/memory-index";
import { history } from "../store/change";
import { cursors } from "../store/cursors";
import { listFolder, messageOf, readIfPresent, readRecords, writeAtomic } from "../store/files";
import { hostConfigFolder, hostProjectFolder } from "../store/host-notes";
import { drifts, marks, tensions, usage } from "../store/marks";
import { isPaused, isSwitchedOff } from "../store/pause";
import { cacheFolder, carryoverHome } from "../store/project";
import { queue, settled } from "../store/queue";
import { listSessionLogs, type SessionEvent, sessionLogPath } from "../store/session-log";
import { loadSettings } from "../store/settings";
import { plural } from "../text/measure";
import { commandName, type Io } from "./io";

/** `warn` is for what may be meant, or may not have happened yet. */
type Finding = { state: "ok" | "warn" | "fail"; detail: string; fix?: string };

const MIN_NODE = 20;
const MAX_PROBLEMS = 10;
const REINSTALL = "reinstall the plugin from /plugin in Claude Code; your memories stay";

const ok = (detail: string): Finding => ({ state: "ok", detail });
const warn = (detail: string, fix?: string): Finding => ({ state: "warn", detail, fix });
const fail = (detail: string, fix: string): Finding => ({ state: "fail", detail, fix });

/** Every check runs, whatever the others found. None calls a model. */
export function runChecks(io: Io): (Finding & { check: string })[] {
  const attempt = (check: string, run: (io: Io) => Finding | Finding[], fix: () => string) => {
    try {
      return [run(io)].flat().map((finding) => ({ check, ...finding }));
    } catch (error) {
      return [{ check, ...fail(messageOf(error), fix()) }];
    }
  };
  const mendStore = (): string => `make ${carryoverHome()} a folder that you can read and write, or set CARRYOVER_HOME`;
  const store = attempt("store", checkStore, mendStore);
  const isUsable = store[0]?.state !== "fail";
  const onStore: typeof attempt = (check, run, fix) =>
    attempt(check, isUsable ? run : () => warn("not checked until the store works"), fix);
  return [
    ...attempt("node", checkNode, () => "reinstall Node"),
    ...attempt("install", checkInstall, () => REINSTALL),
    ...store,
    ...onStore("index", checkIndex, () => `delete ${cacheFolder(io.project())}, which is built again`),
    ...onStore("hooks", checkHooks, mendStore),
    ...onStore("login", checkLogin, mendStore),
  ];
}

/** The hooks run whichever `node` is on the PATH, which may not be this one. */
function checkNode(): Finding {
  const found = spawnSync("node", ["--version"], { encoding: "utf8", cwd: __dirname }).stdout?.trim();
  return Number.parseInt(found?.slice(1), 10) >= MIN_NODE
    ? ok(found)
    : fail(
        found ? `the PATH has ${found}` : "there is no node on the PATH",
        `put Node ${MIN_NODE} or later on the PATH that Claude Code starts with`,
      );
}

function checkInstall(io: Io): Finding {
  const plugin = join(__dirname, "..");
  const wiring = ["hooks/hooks.json", ".mcp.json"].map((file) => readFileSync(join(plugin, file), "utf8")).join();
  const scripts = [...wiring.matchAll(/\{CLAUDE_PLUGIN_ROOT\}\/([^"]+)/g)].map(([, file]) => file as string);
  const missing = [...scripts, "lib/worker.cjs"].find((file) => !existsSync(join(plugin, file)));
  if (missing) return fail(`${join(plugin, missing)} is missing`, REINSTALL);
  const found = ok(`Carryover ${version} in ${plugin}`);
  // The command came through a hook, which proves the rest.
  if (io.surface === "slash") return found;

  const settings = readHostSettings(io);
  const silencer = settings.findLast(({ disableAllHooks }) => disableAllHooks !== undefined);
  if (silencer?.disableAllHooks)
    return fail("Claude Code runs no hooks", `remove disableAllHooks from ${silencer.path}`);
  const plugins = Object.entries(Object.assign({}, ...settings.map(({ enabledPlugins }) => enabledPlugins)));
  const ours = plugins.filter(([name]) => name.startsWith("carryover@"));
  if (ours.some(([, enabled]) => enabled)) return found;
  return ours[0]
    ? warn("the plugin is disabled in Claude Code", `claude plugin enable ${ours[0][0]}`)
    : warn("Claude Code's settings do not list the plugin", "claude plugin install carryover --marketplace REPOSITORY");
}

/** In rising order of precedence. Claude Code itself reports a file that cannot be read. */
function readHostSettings(io: Io): { path: string; disableAllHooks?: unknown; enabledPlugins?: object }[] {
  const files = [
    () => join(hostConfigFolder(), "settings.json"),
    () => join(io.project().root, ".claude", "settings.json"),
    () => join(io.project().root, ".claude", "settings.local.json"),
  ];
  return files.flatMap((path) => {
    try {
      return { ...JSON.parse(readIfPresent(path()) ?? "{}"), path: path() };
    } catch {
      return [];
    }
  });
}

function checkStore(io: Io): Finding[] {
  const project = io.project();
  const probe = join(project.privateDir, "doctor.tmp");
  writeAtomic(probe, "");
  rmSync(probe);
  const damage = [queue, settled, history, cursors, marks, drifts, tensions, usage].flatMap((state) => {
    try {
      state.read(project);
      return [];
    } catch (error) {
      return fail(messageOf(error), `repair ${state.path(project)}, or move it away to begin it afresh`);
    }
  });
  const settings = loadSettings(project).problems.map((problem) => fail(problem, "correct or remove that setting"));
  return [ok(`${project.shelves.personal} can be read and written`), ...damage, ...settings];
}

function checkIndex(io: Io): Finding[] {
  const [count, problems] = withIndex(
    io.project(),
    (index) => [index.count(KEYS.lasting), index.problems()] as const,
    FULL_SWEEP,
  );
  const more = problems.length - MAX_PROBLEMS;
  return [
    ok(plural(count, "active memory", "active memories")),
    ...problems
      .slice(0, MAX_PROBLEMS)
      .map(({ message }) => fail(message, "correct the file; it is skipped until then")),
    ...(more > 0
      ? [fail(`${plural(more, "more file")} cannot be read`, `${commandName(io, "health")} lists them`)]
      : []),
  ];
}

function checkHooks(io: Io): Finding {
  const project = io.project();
  if (isSwitchedOff()) return warn("switched off", "remove CARRYOVER=off from the environment");
  if (isPaused(project)) return warn("paused in this project", commandName(io, "resume"));
  const restart = "start a new conversation in this project; if this stays, see /plugin and /hooks there";
  const isHook = ({ kind }: SessionEvent): boolean => kind !== "list";
  const log = newestFirst(listSessionLogs(project)).find((path) => readRecords<SessionEvent>(path).some(isHook));
  const last = log && readRecords<SessionEvent>(log).findLast(isHook);
  if (!last) return warn("none has run in this project yet", restart);
  const time = `${new Date(last.at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  const folder = hostProjectFolder(project.root);
  const [latest] = newestFirst(
    listFolder(folder).flatMap((name) => (name.endsWith(".jsonl") ? join(folder, name) : [])),
  );
  const wasMissed =
    latest && statSync(latest).mtimeMs > last.at && !existsSync(sessionLogPath(project, basename(latest, ".jsonl")));
  return wasMissed
    ? warn(`none ran in the latest conversation; the last ran ${time}`, restart)
    : ok(`last ran ${time}`);
}

function checkLogin(io: Io): Finding {
  const { backend, description, lastFailure, lastSuccess } = modelStatus(io.project());
  if (backend === "off") return ok(`model ${description}; the rules capture alone`);
  if (backend === "none")
    return warn("no model, so the rules capture alone", "put claude on the PATH, or set CARRYOVER_API_KEY");
  if (lastFailure?.ongoing) return fail(lastFailure.cause, lastFailure.fix);
  return ok(`${description}; ${lastSuccess ? `last worked ${lastSuccess.slice(0, 10)}` : "not tried yet"}`);
}

function newestFirst(paths: readonly string[]): string[] {
  return paths
    .map((path) => ({ path, changed: statSync(path).mtimeMs }))
    .sort((a, b) => b.changed - a.changed)
    .map(({ path }) => path);
}
