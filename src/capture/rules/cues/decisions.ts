import { anyOf, cue } from "../cue";
import { CLAUSE, I_OR_WE, WE, ZH_CLAUSE, ZH_WE, ZH_WORDS } from "./words";

const CHOSE =
  anyOf(`decided agreed settled_on chose chosen picked opted landed_on went_with standardi[sz]ed committed_to
  voted ruled_out signed_off_on ended_up_(?:with|using|going|on|choosing|picking)`);
const CHANGED =
  anyOf(`switched moved migrated upgraded downgraded bumped ported swapped replaced dropped ditched retired
  adopted pinned rewrote rewritten cut_over converted renamed deprecated decommissioned sunset`);
const CHANGING = anyOf(`switching moving migrating upgrading dropping ditching replacing adopting standardi[sz]ing
  retiring sticking staying keeping deprecating pinning`);
const ZH_CHANGE = anyOf(
  "换成 换到 换为 换用 改成 改用 改为 改走 切到 切换到 切换成 切成 迁到 迁移到 搬到 升到 升级到 升级成 降到 回退到 替换成 替换为 转到 统一到 统一成 升(?=_?\\d)",
);

/** Says in so many words that something was decided. */
export const announcesDecision = cue(() => ({
  en: [
    `${I_OR_WE} ${CHOSE}(?!(?<=agreed) (?:the|it)| (?:with (?:you|him|her)|up|nothing))`,
    `^${anyOf("decided settled let_us_settle agreed went ended_up")} ${anyOf("on to with against that using going")}`,
    `^(?:\\w+ )?${anyOf("decision decided verdict final_call settled adr")}(?: made| is final| (?:from|on|for) [^:]{1,50})?(?::| -| —|,)`,
    `${anyOf("the our my final")} ${anyOf("decision verdict final_call")} (?:is|was)`,
    `(?:it|that) (?:is|was|has been) ${anyOf("decided settled agreed final official")}`,
    anyOf(
      "final_(?:answer|decision|call) end_of_discussion (?:been|is|was|got)_signed_off made_the_call made_up_my_mind not_up_for_debate locked_in we_did_(?:\\w+_){0,2}agree",
    ),
  ],
  zh: [
    "(?<![由来你的再去能要没])(?:决定|敲定|拍板|商定|议定|选定)(?![权性于的]|了[^，,。：:])",
    `(?:${ZH_CLAUSE}|就|已经|方案|选型|这么|最后|最终|会上|说)定(?:了|下来|好了|的是|用)`,
    "(?<![绑锁设指固稳确规约限预搞一肯])定(?:为|成|用|在)",
    `(?:最终|最后)${ZH_WORDS}(?:选|用|采用|走)`,
    "结论(?:是|就是|[:：])|达成一致|确定(?:用|采用|使用|走|了(?![之以]?后))",
    "就这么定|就定|拍了[，,]|定案|发话了",
    `(?:最终|最后)还是|${ZH_WE}选(?!项|择器|中)`,
  ],
}));

/** Picks something. It may be a whim of the moment, so it needs a name or a reason. */
export const makesChoice = cue(() => ({
  en: [
    `(?:let us|we will|i will|(?:we are|i am) going to)(?: just)? ${anyOf("go_with go_for stick_with stick_to stay_on stay_with settle_on standardi[sz]e adopt")}`,
    `(?:let us|we will|we are going to)(?: just)? ${anyOf("use switch migrate move_to store host drop keep_using pin")}`,
    `(?:^|we are |i am |[,:] )${anyOf("going_with sticking_with staying_on staying_with")}`,
    `${CLAUSE}(?:just )?${anyOf("go_with stick_with stay_on")}`,
    `we are(?: now| officially)? ${CHANGING}`,
    `we (?:are not|will not)(?: be| going to)? ${anyOf("using use supporting support doing adopting adopt building moving migrating adding upgrading")}`,
    `${CLAUSE}\\S+(?: \\S+){0,2}(?<!wh\\w+|how|as|if) (?:it is(?: then)?(?=[,.!;:]|$| for)|wins)`,
    `(?:i am|we are) ${anyOf("picking choosing opting_for settling_on going_for")}`,
    `we (?:are|will be) (?:using|building … (?:on|with|in)|hosting|storing)`,
    `(?:let us|we will|we are going to)(?: just)? (?:not \\w+|${anyOf("keep put do go run deploy build skip cap limit")})`,
  ],
  zh: [
    `(?:那就|那还是|就|还是|${ZH_WE}就?|直接|继续)(?:用|选|采用|走|上)(?![了过户的不来于到次面下中])${ZH_WORDS}(?:吧|了|好了|得了|算了|[，,。]|$)`,
    "(?:选了|选用|采用|沿用)(?!的)|^[^，,把你我这那]{2,8}(?:改用|选) ?[a-z]",
    `(?<![连用跟赶对装加])(?:不用|不上|不自[己研建]|不做|不打算|不引入|不搞|不支持|不接|不拆|不考虑|不兼容|放弃|砍掉)${ZH_WORDS}了`,
    `(?:用|${ZH_CHANGE})${ZH_WORDS}(?:吧|好了|得了)(?:[，,。]|$)`,
    "那就 ?\\w[^，,]{0,20}(?:吧|了|[，,]|$)|^\\w+ ?吧|还是(?:不|放|存|保留|保持)|(?:就|还是)按[^，,这那你]{2,}",
  ],
}));

/** Reports that one tool, version or place has given way to another. */
export const reportsChange = cue(() => ({
  en: [
    `${WE} ${CHANGED}`,
    `(?:^|[,:] |i |i have )(?:just |finally )?${CHANGED} …${anyOf("to from off with for over")}`,
    `(?:has|have|was|were|got|is|are)(?: been| now| all)? ${CHANGED} ${anyOf("to from off by with over")}`,
    `(?:we are|is|are|\\w+'s) (?:now on|now v?\\d[\\d.]*|on … now|now using|using … now)`,
    `now ${anyOf("uses? runs?_on lives? goes_through requires? targets?")}`,
    `${anyOf("uses? runs?_on lives?_(?:in|on|at) go(?:es)?_through")} … now(?=[,.;]|$)`,
    `we ${anyOf("no_longer stopped_using")}|we (?:do not|are not) (?:us|support|run)… any ?more`,
    `(?:is|are) ${anyOf("deprecated retired no_longer_(?:supported|used) (?:out|gone|dead)(?=[,.;]|$)")}|^(?:\\S+ ){1,3}(?:is|are) (?:all )?\\S+ now`,
    `(?:(?:is|are|\\w+'s) (?:on|in)|uses?|runs?|go(?:es)?|\\w+s on) …${anyOf("these_days nowadays as_of since_(?:last|\\w+day)")}`,
  ],
  zh: [
    `${ZH_CHANGE}${ZH_WORDS}了`,
    `(?:已经?|都|全|全部|刚|现在)${ZH_WORDS}${ZH_CHANGE}`,
    `现在${ZH_WORDS}(?:用的是|用|走|跑在)${ZH_WORDS}(?:了|[，,]不)`,
    `不再(?:使用|用|支持|维护|兼容)|(?:下线|废弃|弃用|停用)了|已经?全?(?:下线|废弃|弃用|停用|拆掉|去掉|移除)`,
    `现在(?:是(?![过好对能])|都是|改|换)${ZH_WORDS}了|(?:版本|依赖)${ZH_WORDS}(?:提|升|锁|降)[到在]`,
    `从${ZH_WORDS}${ZH_CHANGE}|(?:之前|原来|原先|本来)…现在[改换]`,
  ],
}));

export const givesReason = cue(() => ({
  en: [
    anyOf("because since so_that otherwise or_else due_to to_avoid as_it cause cuz the_reason"),
    `so (?:we|it|they|nobody|the)|or (?:it|the|you|they)`,
    `[,;:—-] ?${anyOf("it they that the we our its no less fewer too one")} \\w+`,
    anyOf("cheaper simpler faster easier safer overkill kept keeps"),
    "would \\w+|(?:was|were) \\w+ing|too \\w+|[;,] \\w+ (?:is|are|was|were|has|does not)",
  ],
  zh: [
    anyOf(
      "因为 由于 省得 免得 以免 避免 不然 否则 原因 毕竟 为了 方便 便于 够用 没必要 反正 不过来 不住 不动 就够 够了 少维护 不支持 成本 容易 省事 省心 太[^，]{1,4} 更[^新改换] [，,][^，,]{0,12}会",
    ),
  ],
}));

export const setsAgainst = cue(() => ({
  en: [anyOf("instead_of rather_than in_favou?r_of"), "(?:,|and|but) (?:not|never|no) \\w+", "not … (?:use|but)"],
  zh: ["而不是|而非|只保?留|[，,] ?(?:不用|不要|别用|不是|不走|不上|别|就保持)|(?:不用|不要用|别用)…[，,]…用"],
}));

/** Opens the report of a talk with others, whose outcome follows. */
export const citesTalk = cue(() => ({
  en: [
    `${anyOf("talked spoke chatted discussed synced checked met")} (?:it |this )?(?:over |through )?(?:with|to|and)`,
    `(?:had|after|from|in|per|following) (?:the|a|our|this|\\w+'s) (?:\\S+ ){0,2}${anyOf("call meeting discussion sync review retro chat")}`,
    anyOf(
      "outcome upshot in_the_end after_(?:much|some|a_lot) back_and_forth thought_about_it after_(?:comparing|trying|evaluating|testing)",
    ),
  ],
  zh: [
    "想了想|[跟和与]\\S{1,8}(?:对|聊|商量|讨论|确认|沟通|碰)(?:过|了|完|好)|(?:商量|讨论|评估|对比|调研|评审|权衡)(?:了|过|完|下来|之?后)|会上|开完?会|[聊谈]下来|经(?:评审|讨论)",
  ],
}));

/** The barest way to take something up, which says little unless a tool and a reason go with it. */
export const takesUpTool = cue(() => ({
  en: [
    `${CLAUSE}(?:just |we |we will |we can |i will |i want to |let us )?${anyOf("use keep stay stick switch go pick take store put")}`,
    `${anyOf("stays is_enough is_plenty is_fine_for is_good_enough will_do is_the_(?:one|way|winner|choice)")}|^\\S+(?: \\S+)?,? then|^\\S+ (?:for|as) (?:the|our|all)`,
  ],
  zh: [
    "(?<![不没作调引复试费信应启禁占])用(?![户例了不来于到的])|选|[改换]成|保留|保持|就够|够了|就行|足够|[就上] ?\\w|就存|停在|^[^，,]{0,8}[^ -~] ?[a-z][\\w.-]+[，,]",
  ],
}));
