import { runSlashCommand } from "../src/cli/slash";
import { projectOf, runHook } from "../src/host/hook";

// Blocking is what keeps the command from the model; the reason is what the user sees.
runHook(async (call) => {
  const [, name] = /^carryover:([a-z]+)$/.exec(call.field("command_name")) ?? [];
  if (!name) return {};
  const reason = await runSlashCommand(() => projectOf(call), call.session, name, call.field("command_args"));
  return { output: { decision: "block", reason } };
});
