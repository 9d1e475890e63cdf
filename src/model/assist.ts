import type { Assistance } from "../recall/prompt";
import { isPaused, isSwitchedOff } from "../store/pause";
import type { Project } from "../store/project";
import { loadSettings } from "../store/settings";
import { oneLine } from "../text/measure";
import { redact } from "../text/redact";

/** Only the opening of a longer prompt is sent. */
const SENT_CHARACTERS = 2_000;
/** Secrets are sought well past the cut, which could otherwise leave half of one that no pattern knows. */
const SEARCHED_CHARACTERS = 20_000;

/** Asks the services that the user has turned on, side by side. One that fails or is late is left out. */
export async function assist(project: Project, text: string, { rewrites = true } = {}): Promise<Assistance> {
  const { embeddingsUrl, modelRewrite } = loadSettings(project).settings;
  const wantsRewrite = modelRewrite && rewrites;
  if ((!embeddingsUrl && !wantsRewrite) || isSwitchedOff() || isPaused(project)) return {};
  const prompt = oneLine(redact(text.slice(0, SEARCHED_CHARACTERS)), SENT_CHARACTERS);
  if (!prompt) return {};
  const leaveOut = (): undefined => undefined;
  const [rewrite, neighbours] = await Promise.all([
    wantsRewrite ? (await import("./rewrite")).rewriteByModel(project, prompt).catch(leaveOut) : undefined,
    embeddingsUrl ? (await import("./vectors")).findNeighbours(project, prompt).catch(leaveOut) : undefined,
  ]);
  return { rewrite, neighbours };
}
