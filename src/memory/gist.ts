import { flatten, type Section, splitSections } from "./sections";
import type { Draft } from "./types";

/** Opens the gist of a proposal, whether it was imported or written by hand. */
export const PROPOSAL_CAVEAT = "Proposed, not yet accepted: ";

/** In characters, a Han one counting as three: about 110 tokens, so four gists fit a prompt's budget. */
const GIST_WIDTH = 440;
const DECISION = /^(?:decision|决策|决定|结论)/i;
const REASON = /^(?:reason|rationale|why|理由|原因)/i;
const NOTE_PARTS = [/^(?:next|下次|下一步)/i, /^(?:open|遗留|待办|未完成)/i, /^(?:done|本次|完成|已完成)/i];

/** What recall shows of a memory: a record's decision and reasons, a note's next steps, otherwise its beginning. */
export function gistOf({ text, title, type }: Draft): string {
  const sections = splitSections(text);
  const find = (pattern: RegExp): Section[] =>
    sections.filter(({ heading, body }) => body && pattern.test(heading)).slice(0, 1);
  const [decision] = find(DECISION);
  const noteParts = type === "session" ? NOTE_PARTS.flatMap(find) : [];
  const reasons = find(REASON).map(labelled);
  const parts = decision
    ? [flatten(decision.body), ...reasons]
    : (noteParts.length > 0 ? noteParts : sections).map(labelled);
  const name =
    title ?? (decision && sections[0]?.level === 1 && sections[0] !== decision ? sections[0].heading : undefined);
  const gist = parts.join(type === "session" ? " | " : " ");
  return shorten(name && !gist.includes(name) ? [name, gist].filter(Boolean).join(": ") : gist);
}

function labelled({ heading, body }: Section): string {
  return [heading, flatten(body)].filter(Boolean).join(": ");
}

/** Ends on a whole sentence where one ends late enough. */
function shorten(text: string): string {
  let end = 0;
  for (let width = 0; end < text.length && width < GIST_WIDTH; end++) width += text.charCodeAt(end) > 0x2e7f ? 3 : 1;
  if (end === text.length) return text;
  const head = text.slice(0, end).replace(/[\ud800-\udbff]$/, "");
  const sentences = /^.*(?:[.!?;](?=\s)|[。！？；])/s.exec(head)?.[0] ?? "";
  return `${sentences.length > end / 2 ? sentences : head} …`;
}
