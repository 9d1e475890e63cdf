import { join } from "node:path";
import { readBoolean } from "../memory/fields";
import { assertMerged } from "../memory/file";
import { FormatError, readEntries } from "../memory/loose-yaml";
import type { Shelf } from "../memory/types";
import { digest } from "../text/hash";
import { redact } from "../text/redact";
import { locate, readRecords, readText, stampOf, writeAtomic } from "./files";
import { cacheFolder, type Project } from "./project";
import { presentShelves, topFile } from "./shelves";

export const DEFAULTS = {
  factsAlwaysInject: true,
  maxRetrievedMemories: 4,
  timeDecayPerWeek: 0.1,
  minScoreThreshold: 2,
  recite: false,
  autoAccept: false,
  frozen: false,
  /** "off" makes no calls. */
  model: "haiku",
  dailyModelCalls: 30,
  modelRewrite: false,
  embeddingsUrl: "",
  embeddingsModel: "",
};

export type Settings = typeof DEFAULTS;
type Loaded = { settings: Settings; problems: string[] };

/** A cloned repository is untrusted: it may tune recall, and nothing else. */
const TEAM_KEYS: string[] = ["factsAlwaysInject", "maxRetrievedMemories", "timeDecayPerWeek", "minScoreThreshold"];
const FILE_NAMES = ["config.json", "config.yml", "config.yaml"];

/** Global, then team, then personal: a later value wins. A bad value is reported, and the rest still hold. */
export function loadSettings(project: Project): Loaded {
  const files = presentShelves(project)
    .toReversed()
    .flatMap((shelf) => FILE_NAMES.map((name) => ({ shelf, path: topFile(project, shelf, name) })))
    .map((file) => ({ ...file, stamp: stampOf(file.path) }))
    .filter(({ stamp }) => stamp);
  if (files.length === 0) return { settings: DEFAULTS, problems: [] };

  // The result is cached, to keep the YAML parser off the prompt path.
  const key = digest(JSON.stringify([files, DEFAULTS]));
  const cachePath = join(cacheFolder(project), "settings.json");
  const [cached] = readRecords<Loaded & { key: string }>(cachePath);
  if (cached?.key === key) return cached;

  const loaded: Loaded = { settings: { ...DEFAULTS }, problems: [] };
  for (const { shelf, path } of files) applyFile(loaded, shelf, path);
  writeAtomic(cachePath, JSON.stringify({ key, ...loaded }), { flush: false });
  return loaded;
}

function applyFile({ settings, problems }: Loaded, shelf: Shelf, path: string): void {
  const report = (error: unknown): number => problems.push(redact(locate(path, error)));
  try {
    const source = readText(path).replace(/^\ufeff/, "");
    assertMerged(source.split(/\r?\n/));
    for (const { key, value, first } of readEntries(source.replace(/(?<!\S)(?:\/\/|```)/g, "# "))) {
      try {
        Object.assign(settings, readSetting(shelf, key, value));
      } catch (error) {
        report(new FormatError(`${key} is ignored: ${(error as Error).message}`, first + 1));
      }
    }
  } catch (error) {
    report(error);
    // It may be the file that turned model calls off.
    if (shelf !== "team") settings.model = "off";
  }
}

function readSetting(shelf: Shelf, key: string, value: unknown): Partial<Settings> {
  const plain = key.normalize("NFKC").replace(/\W|_/g, "").toLowerCase();
  const name = (Object.keys(DEFAULTS) as (keyof Settings)[]).find((known) => known.toLowerCase() === plain);
  if (!name) throw new Error("there is no such setting");
  if (shelf === "team" && !TEAM_KEYS.includes(name)) throw new Error("a repository may set only recall numbers");
  if (value === undefined || value === null || ["", "null", "~"].includes(value as string)) return {};
  if (typeof value !== "string") throw new Error("expected a single value");
  if (typeof DEFAULTS[name] === "boolean") return { [name]: readBoolean(value) };
  const text = value.normalize("NFKC").replace(/\s#.*/s, "").trim();
  // `Off.` and `Sonnet` are keywords. A model's full name keeps its case.
  if (name === "model") return { model: /^([a-z]+)[.。]?$/i.exec(text)?.[1]?.toLowerCase() ?? text };
  if (typeof DEFAULTS[name] === "string") return { [name]: text };
  const number = Number.parseFloat(text) >= 0 ? Number(text.replace(/^(\d+),(\d\d?)$/, "$1.$2")) : Number.NaN;
  if (!Number.isFinite(number)) throw new Error(`"${value}" is not a number from 0 up`);
  return { [name]: number };
}
