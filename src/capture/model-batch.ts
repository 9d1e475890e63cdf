import type { Memory, Turn } from "../memory/types";
import { INPUT_TOKENS } from "../model/ask";
import { clip, jsonTokens } from "../model/clip";
import { isCurrent } from "../recall/catalog";
import { withIndex } from "../recall/memory-index";
import { readArchive } from "../store/archive";
import type { Cursor, ModelProgress } from "../store/cursors";
import type { Project } from "../store/project";
import { redact } from "../text/redact";
import { PROMPTS_PER_CALL } from "./model-due";
import { nearestDocuments } from "./neighbours";
import { asksNotToRemember } from "./rules/extract";

/** A prompt and the replies to it. */
type Exchange = Turn[];

export type Batch = {
  /** The exchange before, which the first prompt may answer. */
  earlier: Exchange[];
  fresh: Exchange[];
  /** How many of the conversation's prompts have been read once this batch is. */
  through: number;
};

const MEMORY_TOKENS = 1_200;
const TURN_TOKENS = INPUT_TOKENS - MEMORY_TOKENS;
const TOKENS_A_MEMORY = 80;
/** The most that a reply adds when exchanges are counted into a batch. A prompt may add twice as much. */
const REPLY_TOKENS = 300;

/** Ten unread exchanges, or all that are left, or more than ten where they are short. */
export function nextBatch(project: Project, sessionId: string, cursor: Cursor, { from, read }: ModelProgress): Batch {
  const exchanges: Exchange[] = [];
  let isWithheld = false;
  for (const turn of readArchive(project, cursor.days, sessionId)) {
    if (turn.role === "user") {
      exchanges.push([]);
      isWithheld = asksNotToRemember(turn);
    }
    if (!turn.scripted && !isWithheld) exchanges.at(-1)?.push(turn);
  }
  // Counted from the end, because the archive's oldest days expire.
  const start = Math.max(0, exchanges.length - (cursor.prompts - read));
  const unread = exchanges.slice(start);
  let tokens = 0;
  const overflow = unread.findIndex((exchange, at) => {
    tokens += jsonTokens(shown([exchange], REPLY_TOKENS));
    return at >= PROMPTS_PER_CALL && tokens > TURN_TOKENS;
  });
  const fresh = overflow < 0 ? unread : unread.slice(0, overflow);
  return {
    earlier: read > from && start > 0 ? exchanges.slice(start - 1, start) : [],
    fresh,
    through: cursor.prompts - (unread.length - fresh.length),
  };
}

/** What the model is shown of a batch. The longest turns lose their middles until all of it fits. */
export function inputFor(project: Project, { earlier, fresh }: Batch) {
  const within = (limit: number) => ({ earlier: shown(earlier, limit / 2), conversation: shown(fresh, limit) });
  let limit = TURN_TOKENS / 2;
  while (limit > 1 && jsonTokens(within(limit)) > TURN_TOKENS) limit *= 0.9;
  const turns = within(limit);
  const said = turns.conversation.map(({ user = "", assistant = "" }) => [user, assistant]);
  return { memories: nearestMemories(project, said.flat()), ...turns };
}

function shown(exchanges: readonly Exchange[], replyTokens: number): { user?: string; assistant?: string }[] {
  return exchanges.flatMap((exchange) => {
    const textOf = (speaker: Turn["role"], tokens: number): string | undefined => {
      const parts = exchange.filter(({ role }) => role === speaker).map(({ content }) => content);
      return clip(parts.join("\n"), tokens) || undefined;
    };
    return exchange.length > 0
      ? [{ user: textOf("user", replyTokens * 2), assistant: textOf("assistant", replyTokens) }]
      : [];
  });
}

/** Each text's nearest memory comes before any text's second. */
function nearestMemories(project: Project, texts: readonly string[]): Pick<Memory, "id" | "type" | "text">[] {
  const ranked = withIndex(project, (index) =>
    texts.flatMap((text) =>
      nearestDocuments(index, text)
        .filter((document) => document.memory.type !== "session" && isCurrent(index, document))
        .map(({ memory }, rank) => ({ memory, rank })),
    ),
  );
  let tokens = 0;
  return [...new Set(ranked.sort((a, b) => a.rank - b.rank).map(({ memory }) => memory))]
    .map(({ id, type, gist }) => ({ id, type, text: clip(redact(gist), TOKENS_A_MEMORY) }))
    .filter((memory) => {
      tokens += jsonTokens(memory) + 1;
      return tokens <= MEMORY_TOKENS;
    });
}
