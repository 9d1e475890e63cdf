import { rmSync } from "node:fs";
import { listMemories } from "../recall/catalog";
import { KEYS } from "../recall/document";
import { withIndex } from "../recall/memory-index";
import type { Neighbour } from "../recall/search";
import type { Project } from "../store/project";
import { loadSettings } from "../store/settings";
import { embed } from "./embed";
import { countMemories, readVectors, vectorPath, writeVectors } from "./vector-file";

/** Cosine similarities. At the floor a memory passes the default gate only if keywords find it too. */
const FLOOR = 0.6;
const PASSES_ALONE = 0.7;
const MAX_NEIGHBOURS = 5;
const PROMPT_DEADLINE_MS = 800;
const TEXTS_PER_REQUEST = 32;
/** A local server may have to load its model first. */
const BATCH_DEADLINE_MS = 60_000;

/** The memories nearest in meaning to a text that holds no secrets. Nothing while there are no vectors yet. */
export async function findNeighbours(project: Project, text: string): Promise<Neighbour[] | undefined> {
  const vectors = readVectors(project);
  const [asked] = vectors.size > 0 ? await embed(project, [text], PROMPT_DEADLINE_MS) : [];
  if (!asked) return undefined;
  if (asked.length !== vectors.values().next().value?.length) {
    // Another model now answers to the same name, so the worker has to start over.
    rmSync(vectorPath(project), { force: true });
    return undefined;
  }
  const nearest = [...vectors]
    .map(([key, vector]) => ({ key, similarity: cosine(asked, vector) }))
    .filter(({ similarity }) => similarity >= FLOOR)
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MAX_NEIGHBOURS);
  return withIndex(project, (index) =>
    nearest.flatMap(({ key, similarity }) =>
      index
        .find(key)
        .map(({ memory }) => ({ id: memory.id, score: 2 + (similarity - PASSES_ALONE) / (PASSES_ALONE - FLOOR) })),
    ),
  );
}

/** Embeds the memories that have no vector, and drops the vectors that have no memory. */
export async function refreshVectors(project: Project): Promise<void> {
  if (!loadSettings(project).settings.embeddingsUrl) return rmSync(vectorPath(project), { force: true });
  const count = countMemories(project);
  const memories = listMemories(project).filter(({ status, type }) => status === "active" && type !== "session");
  const gists = new Map(memories.map(({ text, gist }) => [KEYS.text(text), gist]));
  const vectors = new Map([...readVectors(project)].filter(([key]) => gists.has(key)));
  const lacking = [...gists].filter(([key, gist]) => gist && !vectors.has(key));
  try {
    for (let from = 0; from < lacking.length; from += TEXTS_PER_REQUEST) {
      const batch = lacking.slice(from, from + TEXTS_PER_REQUEST);
      const rows = await embed(
        project,
        batch.map(([, gist]) => gist),
        BATCH_DEADLINE_MS,
      );
      // Vectors of another width are from another model. The next round makes them anew.
      if (rows[0]?.length !== vectors.values().next().value?.length) vectors.clear();
      for (const [at, [key]] of batch.entries()) vectors.set(key, rows[at] as Int8Array);
    }
  } finally {
    // Also after a failure: what was paid for is kept, and Stop does not start a worker on every turn.
    writeVectors(project, vectors, count);
  }
}

function cosine(a: Int8Array, b: Int8Array): number {
  let product = 0;
  let squaresOfA = 0;
  let squaresOfB = 0;
  for (let at = 0; at < a.length; at++) {
    const x = a[at] as number;
    const y = b[at] as number;
    product += x * y;
    squaresOfA += x * x;
    squaresOfB += y * y;
  }
  return product / Math.sqrt(squaresOfA * squaresOfB);
}
