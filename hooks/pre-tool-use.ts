import { decidePermission } from "../src/host/guard";
import { runHook } from "../src/host/hook";

runHook(({ event, field }) => {
  const decision = decidePermission(field("tool_name"), field("tool_input.command"));
  return { output: decision && { hookSpecificOutput: { hookEventName: event, ...decision } } };
});
