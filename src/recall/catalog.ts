import { basename, isAbsolute } from "node:path";
import { type Memory, SHELVES } from "../memory/types";
import type { Project } from "../store/project";
import { type Document, ID_START, KEYS } from "./document";
import { FULL_SWEEP, type MemoryIndex, withIndex } from "./memory-index";

/** A memory with the status that it has for this user: one hidden by a personal replacement is deprecated. */
export function listMemories(project: Project): Memory[] {
  return withIndex(project, (index) => memoriesIn(index), FULL_SWEEP);
}

export function memoriesIn(index: MemoryIndex, documents = index.documents()): Memory[] {
  const claimed = new Set(documents.flatMap(({ memory }) => memory.supersedes ?? []));
  return documents.map((document) =>
    claimed.has(document.memory.id) || document.memory.replaced_by ? asSeen(index, document) : document.memory,
  );
}

export function memoryById(index: MemoryIndex, id: string): Memory | undefined {
  const [document] = index.find(KEYS.id(id), 1);
  return document && asSeen(index, document);
}

/** By its id, the start of its id, or its path. Throws when that names no memory or several. */
export function findMemory(index: MemoryIndex, reference: string): Memory {
  const exact = index.find(KEYS.id(reference));
  const isMeant = ({ memory }: Document): boolean => memory.id.startsWith(reference) || memory.path === reference;
  const key = isAbsolute(reference) ? KEYS.fileName(basename(reference)) : KEYS.idStart(reference);
  const alike = (): Document[] => (reference.length < ID_START ? index.documents() : index.find(key));
  const [document, ...others] = exact.length > 0 || !reference ? exact : alike().filter(isMeant);
  if (!document) throw new Error(`no memory has the id "${reference}"`);
  if (others.length === 0) return asSeen(index, document);
  const choices = [document, ...others].slice(0, 5).map(({ memory }) => (exact.length > 0 ? memory.path : memory.id));
  throw new Error(`"${reference}" could be ${choices.join(" or ")}`);
}

/** The active memory that stands for this one today: itself, the last of its replacements, or none. */
export function currentVersion(index: MemoryIndex, document: Document): Document | undefined {
  const line = [document];
  for (let next = successor(index, document); next; next = successor(index, next)) {
    // Memories that replace each other in a circle are left as their files say; health reports them.
    if (line.some(({ memory }) => memory.path === next?.memory.path))
      return document.memory.status === "active" ? document : undefined;
    line.push(next);
  }
  return line.findLast(({ memory }) => memory.status === "active");
}

export function isCurrent(index: MemoryIndex, document: Document): boolean {
  return currentVersion(index, document) === document;
}

export function asSeen(index: MemoryIndex, document: Document): Memory {
  const { memory } = document;
  if (memory.status !== "active" || isCurrent(index, document)) return memory;
  return { ...memory, status: "deprecated", replaced_by: successor(index, document)?.memory.id };
}

function successor(index: MemoryIndex, { memory }: Document): Document | undefined {
  // A cloned repository may not hide what the user keeps for themselves.
  const mayHide = (other: Document): boolean => SHELVES.indexOf(other.memory.shelf) <= SHELVES.indexOf(memory.shelf);
  const named = memory.replaced_by ? index.find(KEYS.id(memory.replaced_by), 1) : [];
  return [...named, ...index.find(KEYS.replaces(memory.id)).filter(mayHide)].find(
    (other) => other.memory.path !== memory.path,
  );
}
