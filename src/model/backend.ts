import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { isPaused, isSwitchedOff } from "../store/pause";
import type { Project } from "../store/project";
import { loadSettings } from "../store/settings";

export type Backend = { model: string; cap: number } & (
  | { kind: "login"; program: string }
  | { kind: "key"; key: string; url: string }
);

export type Request = { instructions: string; input: string; schema: Record<string, unknown>; signal: AbortSignal };

/** What a back end made of one request: the model's JSON as text, or why there is none. */
export type Reply = {
  text: string;
  failure?: Failure;
  /** Further requests that the client made of its own accord. */
  retries?: number;
  usage?: { input_tokens?: number | null; output_tokens?: number | null };
};

export type Failure = { kind: "login" | "limit" | "service" | "timeout" | "request" | "reply"; cause: string };

/** Room for a full batch of cues in Chinese. */
export const MAX_OUTPUT_TOKENS = 8_000;
const ANTHROPIC_API = "https://api.anthropic.com";

/** The switch by which the user has turned the model off, if any. */
export function modelSwitch(project: Project): string | undefined {
  if (isSwitchedOff()) return "CARRYOVER=off";
  if (isSwitchedOff("CARRYOVER_MODEL")) return "CARRYOVER_MODEL=off";
  const { model, dailyModelCalls, frozen } = loadSettings(project).settings;
  if (/^(?:off|false|no|none|0)$/i.test(model)) return "model: off";
  if (dailyModelCalls < 1) return "dailyModelCalls: 0";
  if (frozen) return "frozen: true";
  return isPaused(project) ? "paused" : undefined;
}

/** Nothing when the model is off, or there is neither a key nor a `claude`. */
export function findBackend(project: Project): Backend | undefined {
  if (modelSwitch(project)) return undefined;
  const { model, dailyModelCalls } = loadSettings(project).settings;
  const common = { model, cap: Math.floor(dailyModelCalls) };
  const key = process.env.CARRYOVER_API_KEY?.trim();
  if (key) return { ...common, kind: "key", key, url: process.env.CARRYOVER_API_URL?.trim() || ANTHROPIC_API };
  const program = findClaude();
  return program ? { ...common, kind: "login", program } : undefined;
}

/** Whose account pays. */
export function payerOf(backend: Backend): string {
  return backend.kind === "login" ? "your Claude Code login" : "the API key in CARRYOVER_API_KEY";
}

/** Under `claude -p` or the Agent SDK, where nobody would see a notice. */
export function isScriptedRun(): boolean {
  return process.env.CLAUDE_CODE_ENTRYPOINT?.startsWith("sdk-") ?? false;
}

function findClaude(): string | undefined {
  // A relative entry would find a program that came with the repository.
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, process.platform === "win32" ? "claude.exe" : "claude")).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
