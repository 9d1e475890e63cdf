import { isEveryday, kindsOf, toConcepts } from "../../text/concepts";
import { hasHan, toTerms } from "../../text/terms";
import { anyOf } from "./cue";

const MAX_TAGS = 4;
const MAX_PATHS = 5;
const WORD = /[\w@.~][\w@./*+#-]{0,120}/g;
const EXTENSION = anyOf(`[cm]?[jt]sx? py go rs rb java kt swift cs cpp c h php exs? sql sh json ya?ml toml ini xml md
  s?css html vue svelte proto tf lock gradle conf properties prisma graphql dart lua txt csv`);
const FILE = new RegExp(`[\\w*]\\.${EXTENSION}$|^\\.[a-z][\\w.-]{2,}$|^(?:Dockerfile|Makefile|Gemfile|Justfile)$`);
const FOLDER = new RegExp(
  `^(?:\\.\\w+|${anyOf("src lib apps? packages services internal pkg cmd tests? docs scripts config infra db tools api")})/|\\w/\\*{0,2}$|\\w/[\\w.-]+/\\w`,
);
const NOT_A_FILE =
  /^(?:node|next|vue|nuxt|nest|three|d3|chart|express|react|day|moment|alpine)\.js$|\.(?:com|org|io|net|dev)\/|^~|\.\.|^[\d/]+$/i;
/** camelCase, snake_case, ACRONYMS and words with digits. */
const IDENTIFIER = /[a-z][A-Z]|[A-Za-z]_[A-Za-z]|^[A-Z]{2,}s?$|^[A-Za-z]+\d|^[A-Z]{2,}-[A-Z]/;
const NOT_A_NAME =
  /^(?:I|OK|TODO|FYI|BTW|PS|NOT|NEVER|ALWAYS|ALL|DO|NO|ONLY|MUST|IMPORTANT|Claude|redacted|\w{3,6}day)$/i;

function wordsOf(text: string): { word: string; start: number }[] {
  return [...text.matchAll(WORD)].map((match) => ({ word: match[0].replace(/[.-]{1,3}$/, ""), start: match.index }));
}

/** Files and folders of the project that the text names. A folder becomes a glob. */
export function pathsIn(text: string): string[] {
  const paths = wordsOf(text)
    .filter(({ word, start }) => text[start - 1] !== "/" && isPath(word))
    .map(({ word }) => word.replace(/^\.\//, ""))
    .map((path) => (FILE.test(path) || path.includes("*") ? path : `${path.replace(/\/$/, "")}/**`));
  return [...new Set(paths)].slice(0, MAX_PATHS);
}

function isPath(word: string): boolean {
  return (FILE.test(word) || FOLDER.test(word)) && !NOT_A_FILE.test(word) && !word.startsWith("@");
}

/** The tools of known kinds that the text names, however they are capitalised. */
export function toolsIn(text: string): string[] {
  return wordsOf(text)
    .map(({ word }) => word)
    .filter((word) => !isPath(word) && kindsOf(toTerms(word)).length > 0);
}

/** Tools, identifiers and proper names. Among Chinese characters, any Latin word is one. */
export function namesIn(text: string): string[] {
  const names = wordsOf(text)
    .filter(({ word, start }) => {
      if (!/^[A-Za-z@]./.test(word) || NOT_A_NAME.test(word) || isPath(word)) return false;
      const before = text.slice(Math.max(0, start - 2), start);
      const isCapitalised = /^[A-Z][a-z]/.test(word) && /[\w,] $/.test(before);
      return isCapitalised || IDENTIFIER.test(word) || before.endsWith("`") || hasHan(text);
    })
    .map(({ word }) => word);
  return [...new Set([...toolsIn(text), ...names])];
}

/** Whether the text names anything that could be looked up. */
export function isConcrete(text: string): boolean {
  return /`|\d|\b[a-z]{2,20}-[a-z]{2,}/.test(text) || namesIn(text).length > 0 || pathsIn(text).length > 0;
}

/** Whether the text is about software at all, as against lunch. */
export function isTechnical(text: string): boolean {
  return isConcrete(text) || conceptsIn(text).length > 0;
}

/** Whether it names a product, where an identifier would only name a piece of the code in hand. */
export function namesProduct(text: string): boolean {
  return toolsIn(text).length > 0 || namesIn(text).some((name) => /^[A-Z][^_]*$/.test(name));
}

/** Whether it names two tools of one kind, as people do when they choose. */
export function namesRivals(text: string): boolean {
  const kinds = [...new Set(toolsIn(text))].map((tool) => kindsOf(toTerms(tool))[0]);
  return new Set(kinds).size < kinds.length;
}

function conceptsIn(text: string): string[] {
  return toConcepts(toTerms(text)).map((concept) => concept.slice(1));
}

export function tagsOf(text: string): string[] {
  const names = namesIn(text).map((name) => name.toLowerCase());
  return [...new Set([...names.slice(0, MAX_TAGS - 1), ...conceptsIn(text)])].slice(0, MAX_TAGS);
}

/** The kind of tool comes first, so that "use yarn" and "we moved to pnpm" share a topic. */
export function topicOf(text: string): string | undefined {
  return kindsOf(toTerms(text))[0] ?? conceptsIn(text)[0] ?? namesIn(text)[0]?.toLowerCase();
}

/** How many terms, everyday ones aside, two texts have in common. */
export function sharedTerms(a: string, b: string): number {
  const known = new Set(toTerms(a));
  return new Set(toTerms(b).filter((term) => known.has(term) && !isEveryday(term))).size;
}
