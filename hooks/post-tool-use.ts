import { runProjectHook } from "../src/host/hook";
import { recallForFailure, recallForFile } from "../src/recall/action";

// Also PostToolUseFailure.
runProjectHook("tool", (project, { session, field }) => {
  if (field("error")) return recallForFailure(project, session, field("tool_input.command"), field("error"));
  const file = field("tool_input.file_path") || field("tool_input.notebook_path");
  return file ? recallForFile(project, session, file) : {};
});
