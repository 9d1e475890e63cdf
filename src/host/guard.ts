const OWN_TOOL = /^mcp__plugin_carryover_memory__memory_(?:search|get|save|report)$/;
/** Commands that change a shelf, the queue or what is captured, or that open a way to. */
const CHANGES =
  "accept|reject|add|remember|forget|undo|init|import|review|edit|share|verify|retire|prune|distill|pause|resume|ui";
/** Also a command name that the shell or xargs is yet to fill in. */
const CHANGING_COMMAND = new RegExp(
  `carryover(?:[\\s:]{1,20}(?:-\\S{0,40}\\s{1,20}){0,5}(?:(?:${CHANGES})\\b|[$\`{]))|(?:xargs[^|;&]{0,80}|=\\S{0,300})\\bcarryover(?![\\w/.-])`,
);

/** Our MCP tools only read or queue, so they need no prompt. Confirming is a person's act, so it always gets one. */
export function decidePermission(
  tool: string,
  command: string,
): { permissionDecision: "allow" | "ask"; permissionDecisionReason: string } | undefined {
  if (OWN_TOOL.test(tool))
    return {
      permissionDecision: "allow",
      permissionDecisionReason: "It only reads memories or queues one for review.",
    };
  if (!CHANGING_COMMAND.test(command.replace(/\\\n|["'\\]/g, ""))) return undefined;
  return {
    permissionDecision: "ask",
    permissionDecisionReason: "This changes your project memory, which only you may confirm.",
  };
}
