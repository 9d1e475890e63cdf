import { runSlashCommand } from "../src/cli/slash";
import { projectOf, runHook } from "../src/host/hook";

runHook(async (call) => {
  const [, name] = /^carryover:([a-z]+)$/.exec(call.field("command_name")) ?? [];
  if (!name) return {};
  return { output: await runSlashCommand(() => projectOf(call), call.session, name, call.field("command_args")) };
});
