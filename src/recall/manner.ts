import { phraseFinder } from "../text/phrases";

/** How a prompt is put tells much about whether it concerns this project at all, whatever its words match. */
export type Manner = ReturnType<typeof mannerOf>;

/** The opening sets the manner. */
const READ_CHARACTERS = 300;

const ABOUT_THE_PROJECT =
  "we|our|here|this project|this repo|this codebase|this app|last time|agreed|decided|我们|咱|项目|上次|之前|当时";
const GENERAL_QUESTION =
  "what s|whats|what is|what are|what does|what do|explain|difference|mean|means|syntax|shortcut|example|in general|called|vs|versus|是什么|是啥|啥意思|什么意思|区别|解释|讲讲|讲一|讲下|语法|快捷键|干嘛的|怎么写|原理";
const HOW_QUESTION = "how do i|how to|how do you|how does|how can i|怎么|如何";
const PERSONAL =
  "my|vscode|vs code|vim|nvim|tmux|zsh|intellij|macos|laptop|terminal|editor|keyboard|excel|off topic|personal|lunch|weekend|我的|电脑|终端|编辑器|键盘|周报|请假|行政|闲聊";
const REPLY =
  "^ok|^okay|^yes|^yeah|^yep|^no|^nope|^sure|^hm|^hmm|^wait|^oh|^ah|^sorry|^thanks|^great|^cool|^nice|^good|^right|^but|^and|^also|^actually|^now|^still|^that|^this|^it|^好|^行|^嗯|^对|^不对|^等|^哦|^那|^先|^算了|^可以|^谢|^继续|^这|^刚才";
const ABOUT_THE_TALK = "you|your|this|that|these|those|above|again|instead|你|刚才|上面|这个|这里|这段|那个|那段";
const ERROR_SIGNS = ["error", "exception", "fail", "报错"];

export function mannerOf(prose: string) {
  const opening = prose.slice(0, READ_CHARACTERS).toLowerCase();
  const holds = phraseFinder(opening);
  const says = (phrases: string): number => Number(holds(phrases));
  const elsewhere = 1 - says(ABOUT_THE_PROJECT);
  return {
    asksInGeneral: elsewhere * says(GENERAL_QUESTION),
    asksHow: elsewhere * says(HOW_QUESTION),
    isPersonal: says(PERSONAL),
    replies: says(REPLY),
    speaksOfTheTalk: says(ABOUT_THE_TALK),
    reportsError: Number(ERROR_SIGNS.some((sign) => opening.includes(sign))),
  };
}
