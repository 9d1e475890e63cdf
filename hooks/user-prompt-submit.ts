import { runProjectHook } from "../src/host/hook";
import { assist } from "../src/model/assist";
import { recallForPrompt } from "../src/recall/prompt";
import { isQuery } from "../src/recall/query";

runProjectHook("prompt", async (project, { session, field }) => {
  const prompt = field("prompt");
  return isQuery(prompt) ? recallForPrompt(project, session, prompt, await assist(project, prompt)) : {};
});
