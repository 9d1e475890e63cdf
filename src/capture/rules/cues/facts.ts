// What things are for, and how far work has come.
import { anyOf, cue } from "../cue";
import { ACTION, CLAUSE, I_OR_WE, ZH_WORDS } from "./words";

const PART = anyOf(`service module package folder directory dir file table worker job script repo queue bucket cluster
  class component app daemon gateway crate library database topic`);
const ZH_PART = anyOf("服务 模块 目录 文件夹? 表 脚本 仓库 包 任务 网关 类 组件 系统 库 队列 集群");

/** Says what a name stands for, however plain the name. */
export const defines = cue(() => ({
  en: [
    `^(?:\\S+ ){1,4}is (?:the|our|a|an) (?:\\S+ ){0,3}(?:${PART}|one|thing) ${anyOf("that which for where we behind")}`,
    "(?:when|if) \\w+ (?:says?|sees?|hears?|mentions?) …(?:we|they|that|it) means?|we call (?:it|that|them)|(?:is|are) called|the \\w+ (?:called|named) \\S+ is",
  ],
  zh: [`(?:说|叫)的${ZH_WORDS}就?是|我们管\\S{1,12}叫|指的是|特指|就是${ZH_WORDS}${ZH_PART}(?:[，,。]|$)`],
}));

const PRESENT_VERB = anyOf(`is are has have will can_not do(?:es)?_not go stay live belong come run use get take target
  (?:\\w+[^s\\W]s|carry|start|end|return|expire|ship)_(?:the|an?|their|its|in|into|on|to|out(?!_of)|up|through|from|only|after|at|every|all)`);

/** Has a subject, and a verb that tells how things are, as against what happened or what to do. */
export const holdsNow = cue(() => ({
  en: [
    `^(?:${anyOf("in on for under")} \\S+ (?:\\S+ )?|(?!\\w+ ${anyOf("the an? this that it them me")} |${ACTION} |do |let ))(?:[^ ,]+ ){1,7}${PRESENT_VERB}`,
  ],
  zh: ["^[^，,]{2,}(?:是|在|[用走存放按都只]|不[^了，,]|没有)"],
}));

/** Speaks of every case, or draws a line between cases. */
export const generalises = cue(() => ({
  en: [
    anyOf(`always never only every\\w* any(?:thing|where) all(?!_good) per nothing_else no_\\w+ does_not_belong stays?_out_of
      (?:once|twice)_an?_\\w+ nightly daily weekly monthly in_our`),
    ", not|and not",
  ],
  zh: ["都|只|每|定时|全部|所有|一直|从来|早就|[，,] ?(?:别|不要|不是)|^(?:我们|咱)"],
}));

export const tellsPurpose = cue(() => ({
  en: [
    anyOf("is_responsible_for is_in_charge_of source_of_truth entry_?point"),
    `^(?:\\S+ ){1,5}${anyOf("handles owns holds is_where is_for is_what takes_care_of is_used_(?:for|to|by) is_only_for")}`,
    `^(?:\\S+ ){1,3}(?:is|=) our`,
    `^(?:the )?\\S+ ${PART} ${anyOf("does stores contains runs sends syncs generates serves talks processes manages wraps consumes computes")}`,
    `^(?:\\S+ ){1,8}(?:lives?|(?:is|are) (?:all )?(?:defined|configured|generated)) ${anyOf("in under at from by")}`,
    `^(?:the )?[\\w-]*[\\w][-_/.][\\w./-]+ (?:is (?:the|our)|(?!is|was|has|does|fails|throws|returns|needs|looks|seems|says|gives|shows|keeps|breaks|crashes|works|passes|\\w+ss)[a-z]{3,}s)`,
    `^(?:the )?(?:a_name|\\S+[-_/.]\\S+|\\S+(?= ${PART}))(?: ${PART})? is (?:the|our|a|an|only|just|where)`,
    `^(?:\\S+ ){0,3}(?:logic|code|config\\w*|rules|types|schemas?) (?:is|are|sits?) (?:all )?(?:in|under)`,
  ],
  zh: [
    "负责(?!人)|是管|专门(?:用来|负责|处理|管|放|做|给)|用来|用于|的作用是|唯一(?:入口|来源|数据源)|入口(?:是|在)",
    `${ZH_PART} ?(?:是|里是|里放的?|存的是|放的是|管|只管|用来|做的是)(?!不是|否|空|错|坏)`,
    `(?:逻辑|配置|代码|定义|规则|脚本|文案)(?:都|全|全都)?(?:在|放在|写在)`,
    `是${ZH_WORDS}(?:的${ZH_PART}|生成的|用的)`,
    "存的是|放的是|管的是|全在里面|都在里面|\\w ?里是|是(?:我们|咱们)(?:内部|自己|自研)?的",
    `^[\\w./-]+ ?(?:这个)?${ZH_PART}? ?(?:才|就|只)?(?:是(?!不|否|空|错)|管|存|放|做|跑在)`,
  ],
}));

const LATER =
  anyOf(`next_(?:sprint|week|release|quarter|month|milestone|version|iteration) later eventually at_some_point
  (?:after|before)_(?:the_|we_)?(?:\\w+_)?(?:launch|release|ship|go[-_]live|demo|beta|freeze|migration) q[1-4] v\\d`);
const ZH_LATER = anyOf(
  "下个?(?:迭代|版本|月|季度) 下周 下一?期 二期 下一版 回头 后面 之后 以后 后续 改天 上线[前后] 发版[前后] [月年]底前? 年后 节后",
);

export const leavesOpen = cue(() => ({
  en: [
    `^${anyOf("todo to-do to_do follow-?up remaining still_(?:open|outstanding|to_do) tech_debt")}(?: (?:for|from) [\\w ]+| item)? ?[:,—-]`,
    "(?:half|partly|partially|mostly) (?:way )?(?:done|finished|ported|migrated)|(?:is|are) halfway|(?<!what )remains?(?=[,.]|$)|(?:is|are) (?:still )?waiting (?:on|for) …(?:approv|sign|review|team|legal|vendor)\\w*|we owe",
    `(?:add|put|leave|note|make) …(?:a todo(?! comment| list| app)|on the (?:backlog|todo list|list))|(?:on|in|to) the backlog`,
    `still ${anyOf("needs?_to ha(?:ve|s)_to owe outstanding pending to_do todo unfinished left")}|still needs \\w+`,
    `(?:not|yet to be) (?:been )?${anyOf("done implemented migrated written wired finished built started added ported covered hooked")}…yet`,
    `${anyOf("need_to needs_an? have_to must we_will let_us should revisit come_back_to leave park")} …${LATER}`,
    `${anyOf("postponed? postponing deferred deferring punt(?:ed|ing)? parked parking shelved on_hold blocked_(?:on|until)")}`,
    `${anyOf("pushed moved slips? planned scheduled")} …(?:to|for|until) ${LATER}|(?:is|are) left to do|what is left is`,
    `${anyOf("have_not has_not")} ${anyOf("got(?:ten)?_(?:a?round_)?to")}|(?:is|are) still open|(?:is|are) for ${LATER}`,
    `still (?:have|has) not \\w+|(?:has|have) not (?:been )?started|as a (?:follow-?up|todo)|(?:is|are) not (?:done|implemented|finished|wired up)`,
  ],
  zh: [
    "^(?:todo|待办(?!列表|页)|遗留|记个? ?(?:todo|待办))|[记留加][个一]?[个条]? ?(?:待办|todo)|技术债",
    `还没有?(?:来得及)?(?:动|做|写|接|加|实现|迁|补|完成|上|弄|改|支持|处理|开始)|还(?:差|欠|缺)|待(?:补|完成|实现|迁移)`,
    `${ZH_LATER}${ZH_WORDS}(?:再(?:做|补|加|改|处理|弄|迁|上|接|优化|搞)|[要得](?:把|补|加|做|改|迁|删)|补上)`,
    `(?:排到|推到|延到|挪到|留到|放到|推迟到)${ZH_LATER}|搁置|暂缓|暂停[，,]|先欠着`,
    `[就只还]剩${ZH_WORDS}(?:没|要|待)|(?:下周|下个?迭代|下个?版本|下期)再?[补做加]|卡在${ZH_WORDS}(?:等|没给|没批|审核|审批|资质)|[，,]还?在?等${ZH_WORDS}(?:审|批|回复|确认|那边)|[做写迁改]了一半|进度[：:]|[两三下]周后?全量`,
  ],
}));

export const reportsDone = cue(() => ({
  en: [
    `(?:is|are|has been|have been) (?:now |all |finally |fully )?${anyOf("done finished completed? shipped merged live released rolled_out in_prod(?:uction)?")}(?=[,.;!]|$| (?:now|btw|and|as|since|to|in|on|for) ?)`,
    `(?:${CLAUSE}|${I_OR_WE} )(?:finally |just )?${anyOf("finished completed shipped launched wrapped_up")} (?!in |with )\\w+`,
    "went live|: (?:done|shipped|finished)|^(?:\\S+ ){1,4}(?:shipped|landed|launched) (?:yesterday|last|this|on|in)",
  ],
  zh: [
    "(?:做|写|迁|接|补|搞|升级?|开发|迁移|重构|联调|改造)完了|完成了|已经?(?:完成|上线|合并|发布|做完|合入|全量)|上线了|合进\\S{0,8}了|搞定了|已经?合[到进]",
  ],
}));
