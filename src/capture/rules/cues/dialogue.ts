// The moves of a conversation: proposing, agreeing and taking back.
import { anyOf, cue } from "../cue";
import { CLAUSE, ZH_CLAUSE, ZH_WORDS } from "./words";

export const recommends = cue(() => ({
  en: [
    `i(?: would)?(?: strongly)? ${anyOf("suggest recommend propose lean")}|i would ${anyOf("go use pick keep put store choose stick move switch make add do")}`,
    `my ${anyOf("recommendation suggestion proposal pick vote advice")}|^${anyOf("proposal recommendation suggestion")}|recommended`,
    `(?:is|would be) (?:the |a )?${anyOf("best better simplest safest cleanest right good")}|(?:best|simplest|safest|cleanest) \\w+ (?:is|would be)`,
    "^i would (?!need|like|have|want|check|look)\\w+",
  ],
  zh: ["建议|推荐|我倾向|我会(?:选|用)|更合适|最合适|比较合适|最好|更好|最稳妥|我的(?:方案|想法)|最简单|^那 ?\\w"],
}));

export const offers = cue(() => ({
  en: [
    `(?:we|you) (?:could|can|should)|i (?:could|can)|${anyOf("how_about what_about one_option either one_way one_approach alternatively the_alternative shall_we should_we shall_i should_i want_me_to let_us")}`,
  ],
  zh: ["可以|不如|要不|一种(?:做法|办法|方案)|考虑"],
}));

/** An approach, as against a chore such as running the tests. */
export const shapesDesign = cue(() => ({
  en: [
    anyOf(`us(?:e|ing) go(?:ing)?_with stor(?:e|ing) switch(?:ing)? adopt(?:ing)? keep(?:ing)? mov(?:e|ing) migrat(?:e|ing) standardi[sz](?:e|ing)
      cach(?:e|ing) partition(?:ing)? shard(?:ing)? index(?:ing)? replac(?:e|ing) generat(?:e|ing) split(?:ting)? put(?:ting)? pin(?:ning)? instead rather_than every all always never per`),
  ],
  zh: ["用|存|字段|索引|分[区表库片]|改成|换成|走|放|拆|统一|缓存|迁|一律|所有|按"],
}));

const THAT = anyOf("that this it that_one that_approach your_\\w+ what_you_\\w+ the_plan");

/** Takes up a proposal in so many words. */
export const adopts = cue(() => ({
  en: [
    `${anyOf("go going run stick")} with ${THAT}|${CLAUSE}(?:let us |we will )?(?:do|use|adopt) ${THAT}(?=[,.!;]|$| then| way| from)`,
    `${anyOf("^agreed i_agree ^approved ^deal ^sold go_for_it make_it_so works_for_me fine_by_me good_(?:call|idea|plan)")}|sounds ${anyOf("good great right reasonable sensible fine like_a_plan")}`,
    `ship it|^that works|i like (?:that|it)(?=[,.!]|$)|^(?:\\w+,? )?do it|let us go with the \\w+`,
  ],
  zh: [
    "就(?:这么|这样|那么)(?:办|定|做|干|来|搞|着|吧)|[按照](?:你说的|你的|这个|这么|这样)|就(?:用|选)?(?:这个|它)|听你的|按这|你的建议|(?<!不)同意|采纳|就这样",
    "[搞干做来]吧[。！]?$|照这",
    "^这个(?:好|行|可以|不错)|[，,]没问题|就它了",
  ],
}));

/** A bare yes, which may be no more than leave to carry on. */
export const assents = cue(() => ({
  en: [
    `^${anyOf("ok okay yes yeah yep yup sure fine alright great perfect cool lgtm makes_sense go_ahead")}(?=[,.! ]|$)`,
  ],
  zh: ["^(?:好的?|行|可以|嗯|对|ok|没问题|成|中){1,4}[啊吧的呀]?(?:[，,。！! ]|$)"],
}));

export const demurs = cue(() => ({
  en: [
    `^${anyOf("no nope nah hmm+ wait")}(?![ ]\\w)|${anyOf("yeah,?_no but_(?:i|first|not|let|we_(?:have_no|can_not|do_not)) skip_(?:it|that) not_now not_yet later hold_off hold_on think_about let_me_(?:think|check|ask) rather_not do_not_(?:do|go|think|agree|like)")}`,
  ],
  zh: [
    "^不(?!错)|(?:但是?|不过)(?:我|先)|先不|先别|再想想|想一?[想下]|再看看?|再说|再议|有[钱空]|不是现在|算了|不用了|回头|商量|问问|知道了|了解",
  ],
}));

/** Owning up or calling a halt, and then a word that unsettles, is a withdrawal however it is put. */
const BACKING_UP = anyOf(
  "sorry oops whoops apologies correction my_(?:bad|mistake) hold_on hold_off hang_on wait actually hmm+",
);
const UNSETTLING =
  anyOf(`(?:not|never|nothing|nobody)_(?:\\w+_){0,2}(?:agreed|approved|decided|settled|final|confirmed|voted|a_rule|bother)
  not_(?:yet|sure|true|happening)(?=[,.!]|$|_about_that) mis(?:read|heard|remembered|understood) mixed_(?:\\w+_)?up
  jumped_the_gun premature i_was_wrong vetoed that_(?:is|was)_(?:only|outdated|the_old) make_that_\\S+$
  (?:different|other|another)_(?:repo|project|team) leave_(?:it|that) let_us_not hold_off`);

export const withdraws = cue(() => ({
  en: [
    `${anyOf("scratch strike scrap disregard undo cancel")} (?:that|what i|my last|the last)(?=[,.!;:]|$| [-—]| just| said| last| message| rule| decision)`,
    `(?:${CLAUSE}|\\. )(?:\\w+ ){0,2}(?:forget|ignore) (?:(?:that|it|me)(?=[,.!;:]|$| [-—]| last| i said| rule)|what i|i said|my (?:last|previous))|forget (?:that )?i (?:said|asked|mentioned)`,
    "do not (?:treat|take|count) (?:that|it|this)|just (?:testing|teasing|messing)|^(?:lol )?no,? we are not|no,? actually",
    "(?:drop|park|shelve|hold) (?:that|the) (?:idea|thought)|let us not(?: then)?(?=[,.!]|$)",
    "never ?mind|nvm(?=[,.!]|$)|take (?:that|it) back|changed my mind|change of plans?|^(?:\\w+,? )?actually…instead|on second thoughts?|spoke too soon|i misspoke|^just kidding|^jk",
    `^(?!oh no)(?:actually|wait|hmm+|oh|ah|no),? (?:wait(?!…\\?)|(?:actually,? )?(?:no|hold on|stop|do not do that)(?=[,.!;]|$| [-—]))`,
    `(?:${CLAUSE}|\\. )(?:\\w+ )?(?:disregard(?=[,.!;]|$)|(?:ignore|disregard|forget) (?:all |the )(?:above|of that|that)(?=[,.!;]|$))|meant for (?:an)?other`,
    "(?:do not (?:save|remember|record|keep)|delete|remove) (?:it|that|this) (?:note|memory|rule)|do not (?:save|remember|record) (?:(?:it|that)(?=[,.!;]|$)(?!, but)|this\\W*$)",
    `^(?:\\w+,? )?${BACKING_UP}…${UNSETTLING}`,
    `wrong ${anyOf("window chat project repo tab terminal")}|(?:^|[.,] )then no|leave it as (?:it )?is`,
  ],
  zh: [
    `(?:刚才|刚刚|上面|前面|那个|那条|这条)${ZH_WORDS}(?:不算|作废|撤回|收回|取消|别记(?![录：:]))`,
    `当我没说|^.{0,6}(?:别|不要|不用)记(?!录).{0,3}$|打住|[？?] ?那?(?:还是)?算了|想岔|^(?:不对?|想了想|等等)[，,]还是|不作数|别当真|逗你|气话|说早了|我收回|收回刚才|改主意|${ZH_CLAUSE}(?:哦|啊|那|等等|还是)?算了|^开玩笑的|^不对不对|^(?:慢着|哦不|啊不)`,
    "^.{0,3}(?:不好意思|抱歉|对不起|更正|哎呀|等[等下一]|其实)…(?:没…(?:定|批|同意|确认|必要)|不同意|否了|[看记听搞说弄][错串混反])",
    "^口误|^等[等下一]下?[，,]?…(?:不对|不要|不行|不改|不用|再想|还是|先[问不别])",
    "先别[换定记]|还是别|不[换改]了|(?:我[记搞看说]|[记看说](?=错了[，,])|发)错|(?:不是这个|是(?:别的|另一个|其他))(?:项目|仓库)",
  ],
}));

/** Leaves open the decision before it. */
export const hedges = cue(() => ({
  en: [anyOf("or_maybe maybe_not let_me_think assuming provided_that not_final not_sure_(?:yet|though)")],
  zh: [`还[得要]${ZH_WORDS}(?:点头|批|同意|确认|商量)|再想想|还没定|不一定`],
}));

/** After a yes, makes it a decision. */
export const goesAhead = cue(() => ({
  en: [
    anyOf(
      "go_ahead let_us_(?:do|go) implement_(?:it|that) build_(?:it|that) set_(?:it|that)_up you_are_right that_works",
    ),
  ],
  zh: ["你来|开始|就用|去做|去改|改吧|上吧|有道理|说得对"],
}));
