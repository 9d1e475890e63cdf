import { endTurn } from "../src/capture/turn-end";
import { runProjectHook } from "../src/host/hook";

// Also PreCompact and SessionEnd. Never any context: from Stop it would call the model again.
runProjectHook("stop", (project, { session, event, field }) => ({
  notices: endTurn(project, session, { lastReply: field("last_assistant_message"), ended: event === "SessionEnd" }),
}));
