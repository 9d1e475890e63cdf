// Most exchanges hold nothing, and compiling the cues costs a hook tens of milliseconds. These checks use word lists
// alone and err towards yes. A new cue is reached only if one of its words is listed here.
import { hasHan } from "../../text/terms";
import { lazy, listOf } from "./cue";

/** A longer turn is the brief for a task, whose musts and nevers end with it. */
export const BRIEF_WORDS = 90;
const MAX_LENGTH_READ = 20_000;
/** A yes, a pick or a change of mind comes within this many characters. */
const OPENING_LENGTH = 80;
/** After a reply this short, a few words may pick from it with no yes. In characters. */
const SHORT_REPLY_LENGTH = 600;
const SHORT_ANSWER_LENGTH = 140;
const BARE_YES_LENGTH = 40;

const SEPARATOR = /[^a-z0-9]+/;
const SENTENCE_END = /[.!](?: |$)|[\n。！]|(?<=[?？])/;
const CLAUSE_END = /[,;:] |[，；：—]| - /;

/** Tests for any of the signs, given between spaces. English ones are whole words: `_` is a space and `^` the start. */
export function signs(en: string, zh: string): (text: string) => boolean {
  const english = lazy(() => listOf(en).map((sign) => ` ${sign.replace("^", "^ ")} `));
  const inChinese = fragments(zh);
  return (text) => {
    const lower = text.slice(0, MAX_LENGTH_READ).toLowerCase();
    if (hasHan(lower) && inChinese(lower)) return true;
    const words = ` ^ ${lower.split(SEPARATOR).join(" ").trim()} `;
    return english().some((sign) => words.includes(sign));
  };
}

/** Matches within words too, which is the faster way through a long reply. */
function fragments(signs: string): (text: string) => boolean {
  const list = lazy(() => listOf(signs));
  return (text) => {
    const lower = text.toLowerCase();
    return list().some((sign) => lower.includes(sign));
  };
}

export const mayAskToRemember = fragments("remember memor note down in_mind forget 记 忘");

export const mayForbid = signs(
  "remember memorize memorise memory record t_save not_save to_save never_save store note down t_keep not_keep",
  "记",
);

export const saysItLasts = signs(
  `remember remembering memorize memorise in_memory to_memory your_memory project_memory a_note note_down this_down note_for for_future in_mind forget
  always never ever now_on from_today here_on going_forward moving_forward henceforth in_future the_future
  convention conventions rule rules policy non_negotiable decided decision agreed settle settled chose chosen opted
  went_with landed_on ruled_out standardized signed_off verdict final_call before_every before_each after_every
  after_each prefer preference d_rather much_rather anything_you my_mind i_like t_stand backlog todo on_the_list`,
  "记 忘 以后 今后 往后 后续 一律 统一 必须 禁止 不许 结论 决定 敲定 拍板 定了 规范 约定 规矩 规定 规则 要求 习惯 喜欢 一直 待办",
);

/** Words that give weight to the statements around them. */
const mayFrame = signs(
  `fyi psa for_whoever for_context for_background for_reference the_record so_you_know in_case_you heads_up be_aware how_we this_repo
  this_project this_codebase talked spoke chatted discussed synced checked_with meeting retro s_review architecture_review`,
  "背景 同步 提醒 说一 聊 商量 讨论 评审 会上 项目 别忘",
);

const tellsOfProject = signs(
  `we ^went
  ^switch ^avoid ^our is_our must ^any ^don ^do_not ^stop ^nobody ^anything whenever
  every_time this_repo this_project this_codebase around_here everywhere new_code allowed forbidden banned
  mandatory off_limits should_be should_have should_use should_follow or_it or_the fail won_t instead rather because otherwise unless without
  even_when even_if silently careful beware gotcha heads footgun lesson til hard_way ^use uses go_with going_with
  go_in go_through go_to goes stick sticking stay stays ^keep will_be will_come it_is comes_from runs_on
  anymore these_days moved switched migrated upgraded bumped replaced dropped
  ditched swapped adopted downgraded rewrote renamed pinned ended_up picked deprecated retired longer out
  turns_out turned_out cause fixed sorted was_a was_the were figured wipes drops ignores is_the is_a is_an is_where
  if_you is_for is_what are re live lives sit belong belongs handles service owns holds stores contains responsible
  source_of is_used return means mean needs have_to get start_with still_need still_have still_open yet
  later blocked postponed parked next is_finished completed deferred on_hold follow_up finished shipped
  is_merged is_complete is_live went_live hate always never nothing everything per once twice daily nightly weekly not no gone only all every since now
  remain remains half halfway waiting done called launched landed lost cost each outstanding enough plenty actually`,
  "用 走 放 存 都 只 要 得 别 不 是 在 定 选 换 改 迁 升 切 上 就 还 完 坑 会 负责 按 写 搁置 我们 咱 必 吧 卡 等",
);

const FILLERS = " ok okay so and but also now then please just yes yeah oh hey great hmm let lets s first btw ";
/** A clause that opens with one of these asks, orders a piece of work, or speaks of the moment. */
const PASSING_OPENERS = ` can could would should shall is are does did what why how which where who maybe
  fix add write create implement update refactor change make run check look show list find explain help remove delete
  rename continue review read open try give commit push print revert start consider `;
const PASSING_OPENERS_ZH = "帮 请 麻烦 把 看 写个 加个 跑 继续 为什么 为啥 怎么".split(" ");

/** Whether a prompt may state something that lasts. */
export function mayState(prompt: string): boolean {
  if (saysItLasts(prompt)) return true;
  if (prompt.length > MAX_LENGTH_READ) return false;
  const outsideFences = prompt.split("```").filter((_, index) => index % 2 === 0);
  const prose = outsideFences.join("\n");
  return prose.split(" ").length <= BRIEF_WORDS && (mayFrame(prose) || prose.split(SENTENCE_END).some(mayTell));
}

function mayTell(sentence: string): boolean {
  const clauses = sentence.split(CLAUSE_END);
  if (sentence.endsWith("?") || sentence.endsWith("？")) clauses.pop();
  for (const clause of clauses) {
    const words = afterFillers(clause);
    if (hasHan(clause)) {
      if (!opensPassingly(clause) && tellsOfProject(clause)) return true;
    } else if (opensPassingly(clause)) return false;
    else if (words.length > 0 && (tellsOfProject(words.join(" ")) || opensWithName(clause, words[1]))) return true;
  }
  return false;
}

function afterFillers(clause: string): string[] {
  const words = clause.toLowerCase().split(SEPARATOR).filter(Boolean);
  const start = words.findIndex((word) => !FILLERS.includes(` ${word} `));
  return start < 0 ? [] : words.slice(start);
}

function opensPassingly(clause: string): boolean {
  if (hasHan(clause)) return PASSING_OPENERS_ZH.some((opener) => clause.startsWith(opener));
  const [first, second, third] = afterFillers(clause);
  // In "commit messages must…" the first word is a noun.
  return PASSING_OPENERS.includes(` ${first} `) && !(second?.endsWith("s") && (third === "must" || third === "should"));
}

/** "tools/snap takes the snapshots" and "Caddy for the proxy" have no sign but their shape. */
function opensWithName(clause: string, secondWord: string | undefined): boolean {
  const [first = "", second = ""] = clause.toLowerCase().trim().split(" ", 2);
  const isCompound = first.split(SEPARATOR).filter(Boolean).length > 1 || first.startsWith("`");
  return secondWord === "for" || secondWord === "as" || (isCompound && second.endsWith("s"));
}

const saysYes = signs(
  "^ok ^okay ^yes ^yeah ^yep ^yup ^sure ^fine ^alright ^great ^perfect ^cool ^lgtm ^go ^use ^a then please",
  "好 行 可以 嗯 对 成",
);

const adoptsOrPicks = signs(
  `makes_sense ahead agree agreed approved deal sold sounds good_call good_idea good_plan works_for that_works by_me
  go_for go_with going_with with_that do_that do_this do_it use_that ship_it like_that are_right it_is option
  approach plan the_first the_second the_third first_one second_one third_one former latter ^b ^c ^d ^1 ^2 ^3 ^4`,
  "就 按 照 听 同意 采纳 没问题 有道理 方案 选 第 前者 后者 一个 那个 吧",
);

const proposes = fragments(
  `suggest recommend propos would 'd_ ’d_ could we_can option either approach alternativ want_me shall 2. 2) b)
  建议 推荐 倾向 方案 可以 选 不如 要不 最好 合适 或者`,
);

/** Whether a prompt may take its content from the reply before it. */
export function mayAnswer(prompt: string, reply: string): boolean {
  const isShort = reply.length <= SHORT_REPLY_LENGTH;
  if (adoptsOrPicks(prompt.slice(0, OPENING_LENGTH))) return isShort || proposes(reply);
  if (prompt.length <= BARE_YES_LENGTH && saysYes(prompt) && proposes(reply)) return true;
  if (!isShort || prompt.length > SHORT_ANSWER_LENGTH || prompt.endsWith("?")) return false;
  return proposes(reply) || reply.includes("?") || reply.includes("？");
}

export const mayNameCause = fragments(
  `cause culprit the_problem the_issue the_bug the_reason the_real the_actual turns_out turned_out due_to came_from
  comes_from traced found_it found_the figured tracked 因 问题 原来 由于 导致 造成 引起 发现 结果是 找到 查到 定位 查出`,
);

const soundsRelieved = signs(
  "worked works working fixed did_it trick was_it solved green gone away through no_more confirmed perfect nice",
  "了 果然 搞定 好使 管用 没再",
);

/** Whether a prompt may be the verdict on a fix. */
export function mayConfirm(prompt: string): boolean {
  const clauses = prompt.slice(0, OPENING_LENGTH).split(CLAUSE_END, 2);
  return soundsRelieved(clauses.join(" ")) || !(prompt.length > OPENING_LENGTH || clauses.some(opensPassingly));
}

const soundsLetDown = signs("still no nope nah not t same back worse again before", "还 又 没 不行 依 仍 照样 老样子");

export function mayDeny(prompt: string): boolean {
  return soundsLetDown(prompt.slice(0, OPENING_LENGTH));
}

export const mayWithdraw = signs(
  `scratch strike scrap disregard undo cancel forget ignore mind nevermind nvm back thought thoughts soon plan plans treat testing teasing messing lol misspoke kidding jk
  drop park shelve worth not wait actually hold sorry oops wrong then_no leave hmm oh ah whoops apologies correction
  mistake my_bad hang meant note memory save remember`,
  "记 不算 打住 说早 还是 作数 逗你 气话 停 作废 撤回 收回 取消 别 没说 主意 算了 玩笑 不对 慢着 哦不 啊不 等 不换 不改 错 项目 仓库 不好意思 抱歉 对不起 口误 更正 哎呀 其实",
);
