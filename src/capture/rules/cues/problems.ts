import { anyOf, cue } from "../cue";
import { CLAUSE, ZH_WORDS } from "./words";

export const showsSymptom = cue(() => ({
  en: [
    `${anyOf("fail crash break hang leak deadlock throw corrupt reject overflow truncat duplicat drop los")}(?:e|s|es|ed|ped|ing|ures?|ion)?`,
    anyOf(`errors? \\w+error \\w+exception bugs? broken? freezes frozen? flaky flak(?:es|ed|ing) time[sd]?_?outs? timing_out stuck slow
      oom\\w* [45]\\d\\ds?(?!_rows|_ms|_\\w+s_) missing blank empty stale wrong twice segfaults? panics? garbled dies died hung lost off_by
      blows?_up e[a-z]{2,4}(?:refused|reset|noent|use)`),
    `(?:not|never) ${anyOf("work(?:ing)? load(?:ing)? start(?:ing)? show(?:ing)? fir(?:e|ing) build compile connect updat(?:e|ing)")}`,
    anyOf("dying keeps?_\\w+ing stopped_\\w+ing why_(?:do|does|is|are) only_(?:in|on)_(?:prod|ci) race"),
    "random(?:ly)?|reboots?|restarts|resets|loops?|forever|mismatch|(?:is|are|was|were) not (?:being|getting) \\w+|outage|incident|undefined|null",
  ],
  zh: [
    "报错|失败|崩|挂了|挂掉|卡死|卡[住在]|反复|超时|异常|乱码|白屏|闪退|死锁|泄漏|溢出|丢|重复|错乱|变慢|很慢|bug|oom|error|(?<!\\d)[45]\\d\\d(?!\\d)",
    "不生效|没生效|失效|不对|对不上|[起连打收查]不[来上开到]|跑不[过通起]|[差少多偏]了|冲突|截断|出错|[会就]挂|炸",
    "老是|总[是被]|一直|偶尔|偶发|经常|不[进了上出动]|没(?:回滚|反应|收到|触发)|打满|就报|事故|故障|问题",
  ],
}));

/** Names a cause outright. */
export const namesCause = cue(() => ({
  en: [
    `${anyOf("root_cause culprit")}|the (?:real |actual |underlying )?${anyOf("cause problem issue bug reason")} (?:\\w+ ){0,4}?(?:was|is|turned out)|^cause:`,
    anyOf("turns_out turned_out (?:was|were|is|are)_caused_by came_down_to comes?_from came_from traced_(?:it_)?to"),
    `${anyOf("was were happened happens failed fails broke crashed")} (?:\\S+ ){0,6}?(?:because|due to)`,
  ],
  zh: [
    "根因|根本原因|原因(?:是|在于|找到|[:：])|问题(?:出?在|是)|原来是|是因为|是由于|导致|造成|引起|罪魁祸首|(?:结果|发现)是|搞的鬼|破案|搞明白了",
  ],
}));

export const explains = cue(() => ({
  en: [
    anyOf("because due_to so which_(?:made|meant|caused|left) causing caused"),
    "found it|figured it out",
    "figured out|tracked (?:it )?down|(?:was|were) (?:a|an|the|just|\\S+ \\w+ (?:on|in)|\\S+'s|\\w+ing)",
  ],
  zh: ["因为|由于|所以|找到了|查到了|定位到|查出来", "(?<![着但可还总])是[^，,]{2,}[，,：]"],
}));

export const reportsFix = cue(() => ({
  en: [
    `${anyOf("fixed solved resolved cured")}|${anyOf("fixes solves")} (?:it|this|that)|(?:the )?${anyOf("fix solution workaround")}(?: is| was|:)`,
    anyOf("did_the_trick went_away works_now now_works passes_now now_pass(?:es)? worked_around had_to"),
    `(?:^|i |i have |[,;:] |and )${anyOf("added changed set switched moved pinned replaced removed wrapped raised increased bumped made updated disabled lowered")}`,
    anyOf(
      "sorted_it (?:fine|good|stable|green|ok)_now (?:they|it)_stopped all_good no_more_\\w+ not_happened_since ^works",
    ),
  ],
  zh: [
    "解决|修复|修好|搞定|就好了|就行了?|就正常|恢复正常|即可|才行|就没事|就可以了|就过了|完事|后(?:正常|好了)",
    `(?:已|我)${ZH_WORDS}(?:改|加|换|删|调|装|拆|固定|设)|改成|改为|改用|加上|加了|换成|调到|去掉`,
    "[就才后](?:稳|好|对|准|通|正常|没问题|不\\S{1,3})了?(?:[，,。]|$)|正常了|我把",
  ],
}));

/** The assistant tells of a change that it made, which after a cause is the fix. */
export const reportsEdit = cue(() => ({
  en: [
    "i (?:have )?(?:(?!look|check|notic|test|trac|tri|search|need|renam|restart)\\w+ed|put|rewrote|split)|now \\w+s",
    `(?:takes?|took) care of (?:it|that)|^${anyOf("add set move use pass pin switch")}`,
  ],
  zh: ["我[在给将]|已经?\\S|[转设调][成为]"],
}));

/** The person says that the fix worked. */
export const confirmsFix = cue(() => ({
  en: [
    `(?:that|it|this) ${anyOf("worked works fixed_it did_it did_the_trick was_it solved_it")}`,
    anyOf(
      "works_now working_now fixed_now all_green green_now pass(?:es|ing)?_now is_gone are_gone ^fixed ^works ^confirmed",
    ),
    `${anyOf("fine good right correct stable solid ok builds loads runs")} now|no more \\w+|went (?:away|through)|^${anyOf("perfect nice bingo brilliant")}`,
    "(?<!not )works(?=[,.!]|$)|(?:not|no) …any ?more|no (?:\\w+ )?(?:hang|crash|error|leak|timeout|reset|failure|duplicate)\\w*|not (?:one|a single)",
  ],
  zh: [
    "好了|可以了|解决了|正常了|通过了|过了|没问题了|不报错了|果然|搞定|跑通了|生效了|就是这个",
    "稳了|好使|管用|对了|对上了|绿了|没再|[不没]\\S{1,3}了|成了|成功了|出来了|能\\S{1,4}了",
  ],
}));

export const deniesFix = cue(() => ({
  en: [
    "still(?! (?:need|have to|want))|(?:did|does) not (?:work|help|fix)|not (?:fixed|working)|same (?:error|problem|issue)|no (?:luck|change)|(?:is|came) back|(?:is|get|getting) the same",
    "^(?:\\w+, )?(?:(?!thank|not |never |\\w+(?:s|ing) again|green|fine|fast|up )\\w+ ){1,3}again|not the (?:cause|reason)",
    "^(?:no|nope|nah)(?=[,.!]|$| still| it| that)|same thing|made it worse|as before",
  ],
  zh: [
    "还是(?!用|你)|还在|又(?![能可好快正])[^，,]{1,4}了|又[报挂崩出]|不是这个原因|没用|不行|没解决|依然|依旧|仍然|照样|没好|老样子|没变化",
  ],
}));

/** A slip that teaches nothing once it is corrected. */
export const isSlip = cue(() => ({
  en: [
    anyOf(
      "typos? (?:mis)?typed_\\w+_for misnamed wrong_branch could_not_find misspell\\w* missing_(?:a_)?(?:comma|semicolon|bracket|brace|paren\\w*|import) unused_(?:import|variable) forgot_to_save my_(?:bad|mistake)",
    ),
    `(?:server|docker|database) (?:(?:is|was) not (?:running|started)|had stopped|was down)|${anyOf("duh oops silly")}|(?:is|was) that i|(?:is|was) not installed|you (?:call|called|wrote|typed|forgot)|i (?:had )?(?:just (?:wrote|added|made)|forgot|left out|introduced)`,
  ],
  zh: [
    "拼写|拼错|笔误|手误|打错|[少漏多][^，,]{0,6}(?:逗号|分号|括号|引号|import|导入)|我刚忘了?保存|我刚才?[^，,]{0,4}[少漏多][写加删]",
    "写错|看错|我把[^，,]{1,8}写成|没起[，,]|没启动|没开|服务器?停了",
  ],
}));

export const warns = cue(() => ({
  en: [
    `${CLAUSE}(?:be )?${anyOf("careful beware watch_out")}|${anyOf("gotcha footgun pitfall caveat lesson_learned the_hard_way (?:lost|wasted|cost_(?:me|us))_(?:a_)?(?:an?|\\w+)_(?:hour|day|afternoon|morning)s? bit_us bitten_us burned_us got_bitten got_burned ^til")}`,
  ],
  zh: ["[个大的有踩巨]坑|踩过|踩了|坑[:：了点惨]|教训|小心|当心|吃过亏"],
}));

/** Tells what goes wrong under which condition. */
export const describesHazard = cue(() => ({
  en: [
    `silently \\w+s|${anyOf("ignores drops truncates swallows caps strips wipes overwrites")} …${anyOf("unless without even every")}`,
    `${anyOf("fails breaks crashes hangs deadlocks times_out will_(?:fail|break|crash|hang) does_not_work only_works fail")} …${anyOf("unless without until")}`,
    `(?:have to|need to|must|do not|never) …(?:or|otherwise|or else) …${anyOf("fails? breaks? crash(?:es)? hangs? will get")}`,
    `${anyOf("bans? blocks? throttles? locks? rejects? kills?")} …if you|if you …${anyOf("fails breaks crashes hangs wipes will_(?:fail|break|crash|hang|wipe|lose)")}`,
    `${anyOf("returns? reports? says exits? succeeds")} …even (?:when|if|though|on)`,
    `^${anyOf("heads.up note_that be_aware")}…${anyOf("only not never unless even limits? twice when if")}`,
  ],
  zh: [
    "(?:不然|否则)…(?:会|就|报|挂|不)|静默|悄悄|注意…会|不报错[，,但]|吞掉|必[挂崩炸]|别以为|[读跑用调写][^，,]{0,4}会(?:乱码|报错|崩|挂|丢|死锁)|(?:失败|出错|超了)…(?:还|也|却)…(?:200|成功)",
  ],
}));

/** Announces a diagnosis, which the next words give. */
export const foundIt = cue(() => ({
  en: [`^(?:i )?${anyOf("found_(?:it|the_\\w+) got_it figured_it_out tracked_it_down")}`],
  zh: ["^我?(?:找到|查到|定位到|查出来|查清楚?)(?:原因|问题)?了"],
}));
