import { waitingNotices } from "../src/capture/waiting";
import { attempt, runProjectHook } from "../src/host/hook";
import { importNotices } from "../src/import/notices";
import { consentNotices } from "../src/model/consent";
import { inheritAtFork } from "../src/recall/fork";
import { recallAtStart } from "../src/recall/start";
import { startWorker } from "../src/store/background";
import { takeNotices } from "../src/store/notices";
import { upkeepNotices } from "../src/upkeep/notices";

// Also SubagentStart, which has no user to tell anything.
runProjectHook("start", (project, { session, event, field }) => {
  const { context, notices } =
    field("source") === "fork"
      ? inheritAtFork(project, session, Number.parseFloat(field("seconds_since_last_response")))
      : recallAtStart(project, session, field("source"));
  if (event === "SubagentStart") return { context };
  const parts = [waitingNotices, upkeepNotices, takeNotices, importNotices, consentNotices];
  const news = parts.flatMap((part) => attempt(session, () => part(project, session)));
  startWorker(project, "all");
  return { context, notices: [...news, ...notices] };
});
