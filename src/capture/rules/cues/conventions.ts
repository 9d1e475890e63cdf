import { anyOf, cue } from "../cue";
import {
  ACTION,
  CLAUSE,
  FROM_NOW_ON,
  THING,
  THIS_PROJECT,
  ZH_CLAUSE,
  ZH_FROM_NOW_ON,
  ZH_THIS_PROJECT,
  ZH_WE,
  ZH_WORDS,
} from "./words";

const MUST = anyOf("must should shall has_to have_to needs? gets? requires?");
const PLACED =
  anyOf(`stored rounded named prefixed suffixed kept written formatted versioned squashed tagged generated logged
  represented expressed wrapped validated colocated co-located pinned handled done_(?:by|with|through|via) managed returned`);
const ZH_MUST = anyOf("必须 务必 一定要 (?<!连[^，,]{1,20})都[要得] 只能 只准 只许 只允许 一律 强制");
const ZH_MUST_NOT = anyOf(
  "禁止 严禁 不准 不许 不得(?![不了]) 不允许 绝不 绝对不[要能] 永远(?:不要|别) 千万(?:别|不要|不能) 一概不",
);

/** Says in so many words that it holds from now on, or for the whole project. */
export const announcesRule = cue(() => ({
  en: [
    FROM_NOW_ON,
    `${anyOf("our the team house project repo new one hard ground general")} ${anyOf("conventions? rules? policy standard practice")}(?: here| for … | of thumb| in … )? ?(?:is(?! not)|are|:)`,
    `^${anyOf("convention rule policy")}(?: here)?(?::| is)|by convention`,
    `we ${anyOf("always never do_not_ever only_ever")} (?!\\w+ed |had |got |did |end |seem |forget |get )\\w+`,
    anyOf(
      "house_style team_norm hard_requirement non-?negotiable standing_rule that_is_(?:the|our|a)_(?:rule|convention|policy)",
    ),
  ],
  zh: [
    ZH_FROM_NOW_ON,
    `(?:规范|约定|规矩|规定|惯例|原则|铁律|红线)(?:是|就是|[:：，,]|一下)|[立定]个?(?:规矩|规范)|${ZH_WE}(?:约定|规定)`,
    "一律",
    "(?:这是|按|是)\\S{0,5}(?:规矩|规范|约定|规定|硬性要求|硬要求|红线|底线)(?:[，,。]|$)",
  ],
}));

/** An order with no end to it. */
export const statesRule = cue(() => ({
  en: [
    `${CLAUSE}(?:please |you (?:should|must) |make sure (?:to|you) |remember to )?(?:always|never|do not ever) (?!\\w+[^s\\W]s |mind|on |in |understood|knew|know|end|\\w+ed |been|seen|heard|thought|had|got|something|the |a |good|nice|fun|again|gonna|going)\\w+`,
    `(?:must|should|shall|can) (?:always|never|only ever)|(?<=s (?:\\w+ ){0,4})are (?:always|never) (?!\\w+(?:ing|able))`,
    `${CLAUSE}${anyOf("all every each any new")} (?!of |i |you |time |the |th[eo]se )…${MUST} (?!be able|be \\w+ing)\\w+`,
    `${CLAUSE}${anyOf("all every any new")} (?!of |i |you |time )…${anyOf("go(?:es)?_(?:through|in|into|under|behind|via) uses? lives?_in")}`,
    `${CLAUSE}(?:whenever|every time|any ?time|each time) (?:you|we) …(?:, ?| make sure | also )(?:also |always |please )?${ACTION}`,
    `${anyOf("is are")} ${anyOf("not_allowed forbidden banned off[-_]limits mandatory prohibited")}`,
    `${anyOf("nobody no_one")} ${anyOf("pushes merges commits touches edits deploys is_allowed (?:should|may)_(?:ever|push|merge|commit|touch|edit|deploy)")}`,
    `(?:always|never) ${anyOf(`go(?:es)? be ${PLACED}`)}|^(?!the |th[eo]se )${THING}(?<=s) should (?:follow|be ${PLACED})`,
    `(?:always|ever|no exceptions)(?<=, \\w+|, no exceptions|(?:nothing|never) …ever)[.!]?$|^do not …anywhere`,
    `(?:before|after|on|with|for) (?:every|each|any) ${anyOf("commit push pr merge release deploy change migration")}`,
    `(?:do not|never) …without ${anyOf("asking checking telling a_review approval")}`,
    `${CLAUSE}(?:anything …${MUST}|nothing …(?:may|should))|we ${ACTION} (?:every|all)|^${anyOf("store keep put name prefix log wrap validate")} (?:every|all) (?!the|of|th[eo]se)`,
    `we (?:only|exclusively) ${ACTION}|we do not (?:use|do|allow|write|mock|commit)`,
  ],
  zh: [
    `(?<![被已])${ZH_MUST_NOT}`,
    `(?:所有|每个|每次|任何|凡是|全部|新增的?|新的)…(?:${ZH_MUST}|都(?:用|走|放|加|带|写|不|别|按|以|先)|[要得]先?(?:加|带|写|跑|走|过))`,
    `(?<!系)统一(?:都|要)?(?:输出|用|使用|走|放|存|写|按|以|由|通过|加|带|返回|叫|采用|在|从)`,
    "(?:提交|合并|合入|发版|上线|发布|部署|推送|提 ?pr ?)之?前(?:都|要|得|先|必须|记得)",
  ],
}));

/** Reads as a rule, though the same words can describe a single task. */
export const suggestsRule = cue(() => ({
  en: [
    `must(?! have (?:been|missed)| be (?:a|an|the|some\\w*|\\w+ing|able) )`,
    `we ${anyOf("use do_not_(?!have|need|know|want|see|get|care|seem)\\w+(?!…any_?more) keep put store name prefix write log squash rebase follow prefer avoid require deploy run pin")}`,
    `\\w+s (?:all |always |only )?(?:${anyOf("go belong")} ${anyOf("in into under through behind to")}|(?:go|live|sit) ${anyOf("next_to beside alongside")}|(?:are|get) (?:all |always |only )?${PLACED}|follow|start with|end (?:in|with))`,
    `${CLAUSE}(?:only (?!change|edit|touch|update|modify)${ACTION}|do not ${ACTION} … (?:directly|by hand|manually))`,
    `${CLAUSE}(?!the )${THING}(?<=s) ${anyOf("needs? requires? should have_to use get_an?")} \\w+`,
    `(?:is|are) (?:all )?${anyOf("snake_?.?case camel.?case kebab.?case pascal.?case lower.?case upper.?case utc forward.only append.only immutable")}`,
    `^do not ${ACTION} …(?:in|from|to|on|under) (?!th)`,
    `${CLAUSE}(?!the |th[eo]se )${THING}(?<=s) (?:(?:is|are) … here|(?:returns?|takes?|are) [^,]{1,30}, (?:not|never))`,
  ],
  zh: [
    ZH_MUST,
    `${ZH_WE}${ZH_WORDS}(?:都|只|从不|从来不|不用|不写|不做|用的是|是用)`,
    "都(?:用|走|放在?|写在|以|按|带|存)|只(?:用|走|放|存)|(?:不要|别|不能)(?:直接|手动|手改|手写)",
    `(?:命名|格式|前缀|注释|(?:分支|变量|文件|类|表|字段)名|提交信息)${ZH_WORDS}(?:用|按|以|是)`,
    "全部?用|全都|(?<![想只需主重不就还快将觉都])[要得](?:带|有|加|写|过|先|走|用|以)|[里中层内]不(?:写|放|要|能|做|用)|[按照]…(?:来|命名|排(?!序))",
  ],
}));

/** No complaint or quip opens like this. */
export const opensAsOrder = cue(() => ({
  en: [`^(?:${FROM_NOW_ON}|(?:please |we )?(?:always|never|do not) ${ACTION}|use|[^,:]{1,40} (?:must|should))`],
  zh: [
    `^(?:以后[^，,]{0,10}(?:都|别|不要)|${ZH_WE}(?:约定|规定)|所有)|^[^，,]{0,10}(?:${ZH_MUST}|${ZH_MUST_NOT}|统一)`,
  ],
}));

export const coversProject = cue(() => ({
  en: [
    THIS_PROJECT,
    "this (?:repo|project|codebase) (?:uses|is|does not)|how we do (?:it|things)|rest of the (?:codebase|repo)",
  ],
  zh: [ZH_THIS_PROJECT],
}));

/** Do or do not, with nothing to say for how long. */
export const directs = cue(() => ({
  en: [
    `${CLAUSE}(?:please |we |it )?(?:do not |never |only |stop \\w+ing|no \\w+|${ACTION})`,
    "uses|should|go(?:es)? (?:in|through)",
  ],
  zh: ["用|走|别|不要|不能|不做|不写|要|放|都"],
}));

/** Opens by rejecting what the assistant did. */
export const corrects = cue(() => ({
  en: [
    `^${anyOf("no nope nah wrong(?:_\\w+)? stop argh ugh again not_quite not_(?:like_)?that(?:_one)? that_is_(?:wrong|not_right|not_how)")}(?=[,.!:; ]*(?:[,.!:;—-]|$))`,
    `i ${anyOf("told_you already_(?:said|told) keep_telling have_told")}|how many times`,
    "^no no|^not \\w+,|^\\w+, not \\w+|^(?:you|u) …again|^we do not (?!have|need|know|see)\\w+|^we (?:already )?have an? \\w+ for",
  ],
  zh: [
    "^你又|^(?:不对|不是|不了|[搞弄理解]{1,2}错了|不在[这那][里儿]?|不行|错了|不不*|别|停|哎|又来了?|不是这样的?)[，,。！!]|说过|说了多少[次遍]|又(?:用|写)成?",
    "^(?:别|不要)(?:用|这么|这样)|别再",
  ],
}));

export const prohibits = cue(() => ({
  en: [
    `^(?:\\S+ ){0,1}?(?:never|do not|avoid|stop \\w+ing|nobody|no one)|^no \\w+`,
    `^[^,;]{0,80}${anyOf("must_not must_never should_not should_never not_allowed forbidden banned prohibited off[-_]limits we_never we_do_not")}`,
    `^(?:in|for|on|when) [^,;]{1,60}, (?:never|do not|avoid)`,
  ],
  zh: [`^[^，,；;]{0,40}(?:${ZH_MUST_NOT}|不要|不能|(?<![分区特类级识性个])别(?![的人名]))`],
}));

const MY_TASTE = anyOf(
  "(?:would_(?:much_)?)rather prefer like want hate_(?:it_)?when dislike do_not_(?:like|want) can_not_stand",
);

/** A taste of the person's own. It counts only when it is said to last. */
export const statesTaste = cue(() => ({
  en: [
    `i (?:really |generally |usually |always |never |personally |much |strongly )?${MY_TASTE}`,
    "my (?:personal )?(?:preference|style)",
  ],
  zh: [
    "我看不惯|我受不了|我不爱|你别(?:每次|老是?|总是?)|我(?:个人|一般|平时|一向|一直)?(?:比较|更|还是|不太?|很)?(?:喜欢|习惯|偏好|偏向|倾向|讨厌|希望)|我的(?:习惯|偏好)",
  ],
}));

/** About how the assistant should talk and work with the person, rather than about the code. */
export const concernsManner = cue(() => ({
  en: [
    `${anyOf("answers replies (?<!(?:api|http|error|json|endpoint|server)_)responses explanations summaries preamble apologi[sz]ing")}(?! (?:from|of) )`,
    `${anyOf("answer reply respond talk speak explain")} (?:to me|me|in|with|things|briefly)|${anyOf("ask tell show give call check_with")} me`,
    "(?:your|the) (?:recap|summary) at the end|for me",
  ],
  zh: [
    "回复我|回答|跟我|给我(?:看|解释|讲)|问我|告诉我|(?:中文|英文)(?:回复|交流|沟通)|回复(?:都|用|尽量|简|别|不要|的时候)|废话|客套",
    "解释|给我[写讲]|你写的|总结",
  ],
}));

export const lasts = cue(() => ({
  en: [
    FROM_NOW_ON,
    anyOf(
      "always generally usually in_general by_default whenever every_time for_everything (?:all|every|any)_(?:my_)?projects? personally",
    ),
    "i prefer (?!to |that |this |the |it |not )… (?:over|to)|my (?:personal )?preference",
    "can not stand|^stop \\w+ing|how i (?:\\w+ to )?work|(?:before|after) (?:any|every)|^never|when(?:ever)? you (?:write|answer|reply)",
    "(?:every|all|future) (?:our |my )?sessions?|anything you|(?:each|every) (?:answer|reply|response)|when you are|not just (?:this|here|now)|i never want",
  ],
  zh: [
    ZH_FROM_NOW_ON,
    `一直|一向|一般|平时|每次|所有项目|习惯|默认|个人|${ZH_CLAUSE}都`,
    "[你我]\\S{1,4}的时候|别老|别总|我这人|任何时候",
  ],
}));
