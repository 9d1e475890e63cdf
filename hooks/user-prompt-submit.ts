import { runProjectHook } from "../src/host/hook";
import { recallForPrompt } from "../src/recall/prompt";
import { isQuery } from "../src/recall/query";

runProjectHook("prompt", (project, { session, field }) => {
  const prompt = field("prompt");
  return isQuery(prompt) ? recallForPrompt(project, session, prompt) : {};
});
