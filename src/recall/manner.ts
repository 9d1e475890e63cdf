/** How a prompt is put tells much about whether it concerns this project at all, whatever its words match. */
export type Manner = ReturnType<typeof mannerOf>;

/** The opening sets the manner. */
const READ_CHARACTERS = 300;

const ABOUT_THE_PROJECT =
  /\b(?:we|our|here|this (?:project|repo|codebase|app)|last time|agreed|decided)\b|我们|咱|项目|上次|之前|当时/i;
const GENERAL_QUESTION =
  /\b(?:what(?:'?s| is| are| does| do)|explain|difference|means?|syntax|shortcut|example|in general|called|vs|versus)\b|是什么|是啥|啥意思|什么意思|区别|解释|讲[讲一下]|语法|快捷键|干嘛的|怎么写|原理/i;
const HOW_QUESTION = /\bhow (?:do i|to|do you|does|can i)\b|怎么|如何/i;
const PERSONAL =
  /\b(?:my|vs ?code|n?vim|tmux|zsh|intellij|macos|laptop|terminal|editor|keyboard|excel|off.?topic|personal|lunch|weekend)\b|我的|电脑|终端|编辑器|键盘|周报|请假|行政|闲聊|\bidea[里的]/i;
const REPLY =
  /^\W{0,3}(?:ok(?:ay)?|yes|yeah|yep|no|nope|sure|hm+|wait|oh|ah|sorry|thanks|great|cool|nice|good|right|but|and|also|actually|now|still|that|this|it)\b|^(?:好|行|嗯|对|不对|等|哦|那|先|算了|可以|谢|继续|这|刚才)/i;
const ABOUT_THE_TALK = /\b(?:you|your|this|that|these|those|above|again|instead)\b|你|刚才|上面|这[个里段]|那[个段]/i;

export function mannerOf(prose: string) {
  const says = (pattern: RegExp): number => Number(pattern.test(prose.slice(0, READ_CHARACTERS)));
  const elsewhere = 1 - says(ABOUT_THE_PROJECT);
  return {
    asksInGeneral: elsewhere * says(GENERAL_QUESTION),
    asksHow: elsewhere * says(HOW_QUESTION),
    isPersonal: says(PERSONAL),
    replies: says(REPLY),
    speaksOfTheTalk: says(ABOUT_THE_TALK),
  };
}
