import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { ElicitRequestFormParams, ElicitResult } from "@modelcontextprotocol/sdk/types.js";
import { inConversation } from "../cli/conversation";
import { collectAnswers, LABELS, type Reviewer, withKey } from "../cli/review";
import { applyAnswers, listCards } from "../cli/review-cards";
import { wrap } from "../cli/wrap";
import { claimReview, FORM_PATIENCE_MS } from "../host/form-lock";
import { isScriptedRun } from "../model/backend";
import type { Project } from "../store/project";

type Fields = ElicitRequestFormParams["requestedSchema"]["properties"];
type Ask = (message: string, fields: Fields) => Promise<ElicitResult>;

/** Claude Code shows no more of a form's message than this, and cuts a row at the terminal's edge. */
const MESSAGE_ROWS = 4;
/** In cells: what an 80-column terminal leaves, less one for an ellipsis. */
const ROW_WIDTH = 73;

/**
 * Serves the hook of /carryover:review, and returns that hook's output. The tool takes no verdicts and is not listed:
 * whoever calls it, only the person at the form can answer. With no answer, the other hook prints the list.
 */
export async function reviewByForm(
  server: Server,
  project: Project,
  sessionId: string,
  signal: AbortSignal,
): Promise<object> {
  // Print mode offers forms too, and has nobody to fill them in.
  if (isScriptedRun() || !server.getClientCapabilities()?.elicitation) return {};
  const release = claimReview(project, sessionId);
  const deadline = Date.now() + FORM_PATIENCE_MS;
  const ask: Ask = (message, properties) =>
    server
      .elicitInput(
        { message, requestedSchema: { type: "object", properties } },
        { signal, timeout: Math.max(1, deadline - Date.now()) },
      )
      .catch(() => ({ action: "cancel" }));
  try {
    const answers = await collectAnswers(listCards(project), formReviewer(ask));
    if (answers.every(({ choice }) => choice === "skip")) return {};
    return await inConversation(
      () => project,
      { id: sessionId },
      (io) => io.print(applyAnswers(io, answers).join("\n")),
    );
  } finally {
    // Once the reply has gone out.
    setImmediate(() => release?.());
  }
}

function formReviewer(ask: Ask): Reviewer {
  const page = async (text: string, last: string): Promise<boolean> => {
    const rows = wrap(text, ROW_WIDTH);
    const pages = Math.ceil(rows.length / MESSAGE_ROWS);
    for (let number = 1; number <= pages; number++) {
      const next = number < pages ? "show the next page" : last;
      const { action } = await ask(rows.slice((number - 1) * MESSAGE_ROWS, number * MESSAGE_ROWS).join("\n"), {
        next: { type: "string", title: `Page ${number}/${pages}`, enum: [next], default: next },
      });
      if (action !== "accept") return false;
    }
    return true;
  };
  return {
    async choose({ lines, choices }, position) {
      const labels = choices.map((choice) => LABELS[choice]);
      const { action, content } = await ask(fitRows(lines), {
        choice: {
          type: "string",
          title: position,
          description: `Enter twice, or first: ${labels.slice(1).map(withKey).join(" ")}`,
          enum: labels,
          default: labels[0],
        },
      });
      if (action === "cancel") return "stop";
      // Declining is not rejecting: a client may decline by itself, and a rejection lasts.
      return (action === "accept" && choices.find((choice) => LABELS[choice] === content?.choice)) || "skip";
    },
    async edit(text) {
      const { action, content } = await ask(fitRows([text]), {
        text: { type: "string", title: "Your wording", default: text },
      });
      return action === "accept" && typeof content?.text === "string" ? content.text : undefined;
    },
    view: (text) => page(text, "go back"),
    confirmShare(file) {
      // A row for each line of front matter would take five pages.
      const [, fields = "", text = file] = /^---\n(.*?)\n---\n(.*)$/s.exec(file) ?? [];
      return page(`For the team: ${text}\nWith it go ${fields.replaceAll("\n", "; ")}`, "share all of this");
    },
  };
}

/** One message. Each line gets a row, and the earlier lines get the rows that are left. */
function fitRows(lines: readonly string[]): string {
  let spare = MESSAGE_ROWS - lines.length;
  return lines
    .map((line) => {
      const rows = wrap(line, ROW_WIDTH);
      const shown = rows.slice(0, 1 + spare);
      spare -= shown.length - 1;
      return shown.join("\n") + (shown.length < rows.length ? "…" : "");
    })
    .join("\n");
}
