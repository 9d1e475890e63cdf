// What shows that a whole turn is about someone else's words, or only about the work in hand.
import { anyOf, cue } from "../cue";
import { CLAUSE } from "./words";

/** Asks for text to be written, so what follows is that text and no statement of the person's. */
export const dictates = cue(() => ({
  en: [
    `^(?:\\w+ ){0,3}${anyOf("translate proofread rephrase reword summari[sz]e paraphrase role-?play pretend")}`,
    `${anyOf("write draft add make generate compose put seed tighten polish change")} …${anyOf(`blog post tweet e-?mail announcement
      commit_message changelog release_notes? comment_that poem story joke quiz interview_question prompt slogan saying that_says say(?=_a.name) fake dummy placeholder`)}`,
    `${anyOf("line text copy label title message tooltip heading caption banner")} ${anyOf("should_(?:be|read|say) to reads")} ?:|reads as follows|message (?:telling|saying)`,
    "(?:test|sample|example) (?:string|input|text|sentence) is|(?:got|getting) this \\w+|^what (?:is|does) this|^here is …(?:transcript|thread|e-?mail|chat)|feedback:",
    `^[^:]{0,40}${anyOf("(?:this|the)_(?:sentence|wording|copy|text) (?:slack|message|mail|note|dm)_from wrote sound")}[^:]{0,20}(?=:)`,
    `^from (?!our )[^:]{0,40}${anyOf("docs? guide pdf readme manual e-?mail")}(?=:)`,
    "^(?:add|write|implement|create|build) (?!…(?:todo|backlog|memory|down))[^:]*(?=: )",
  ],
  zh: [
    "(?:[报档志]|readme ?)里(?:写上|[补加]一)|^.{0,6}(?:翻译|润色|改写|校对|扮演)",
    "[写出编造拟加生][^，,]{0,12}(?:周报|日报|博客|文章|公告|邮件|[试考]题|道题|故事|段子|台词|假数据|示例|例句|提示词|一句|句话)|(?:文案|提示语?|标题|注释)(?:写|改)[成上为]|加[^，,]{0,3}(?:台词|小字|提示|文案|标语)",
    "^[^：:]{0,10}(?:这句|这段话|信息写|[加写][个条](?!待办| ?todo|规[范矩]))[^：:]{0,12}[：:]",
  ],
}));

export const namesDocument = cue(() => ({
  en: [
    anyOf(`says? said wrote reads sent paste[ds]? following here_is (?<!\\w )log output e-?mail message readme article prompt text
      changelog release_notes tidy docs? guide pdf ticket issue thread post slack their vendor someone`),
  ],
  zh: [
    "如下|写着|写的|原文|原话|发的|发来|转的|日志|报错|输出|文档|邮件|这段|下面|指南|手册|纪要|文章|工单|别人|他们|readme",
  ],
}));

/** Says that what follows is the speaker's own, whatever it was copied from. */
export const announcesOwn = cue(() => ({
  en: [anyOf("remember in_mind we our my_(?:rules|preferences) decided decisions? from_now_on for_you")],
  zh: ["记住|记一下|记下|我们|咱|以后|定了|结论|规矩"],
}));

/** The voice of a reviewer's remark, pasted in to be acted on. */
export const isReviewComment = cue(() => ({
  en: [
    "(?:^|[.;,] )consider \\w+ing|review comment(?! for you)|in the diff|lines? \\d+|test coverage|is intended to|looking at (?:the|your) changes",
  ],
}));

/** Asks what to make of the words around it, which are therefore not settled. */
export const asksOpinion = cue(() => ({
  en: [
    "what (?:does|do) (?:this|that|it|they) mean|what do you (?:think|make)|do you agree|thoughts\\?|(?:explain|summari[sz]e) (?:this|that|it)",
    `is (?:that|this|it) (?:really |still |even |a )?${anyOf("true right reasonable good normal necessary overkill")}`,
  ],
  zh: ["(?:啥|什么)意思|你觉得|你怎么看|有道理吗|合理吗|靠谱吗|对吗|有必要吗|(?:解释|总结|翻译)一?下"],
}));

/** Hands over background, which is there to be known and not to be acted on. */
export const informs = cue(() => ({
  en: [
    `${CLAUSE}${anyOf("fyi for_(?:context|background|reference|the_record) (?:just_)?so_you_know in_case_you heads.up be_aware for_(?:future|your)_reference psa for_whoever")}`,
  ],
  zh: ["背景|(?:同步|提醒你?|跟你说|顺便说|先说|说明)一?[下声句]|你可能不知道|告诉你|fyi|别忘了"],
}));

/** Spoils a rule, though not a decision: "for now we stay on Postgres" is worth knowing, "for now skip the tests" is not. */
export const isOffhand = cue(() => ({
  en: [anyOf("for_now today lol ugh sigh apparently of_course seriously classic i_hate stupid damn")],
  zh: ["(?:^|[，,你])先(?:别|不|把|都)|暂时|真是|唉|烦|(?<![突打])破(?![坏解])|居然|竟然|老是"],
}));

/** Without one of these, an order for a piece of work holds nothing more. */
export const outlastsTask = cue(() => ({
  en: [
    anyOf(`always never every each all any we our must from_now going_forward instead rather because since todo backlog later
      convention rule policy signed_off decided fixed root_cause turns_out`),
  ],
  zh: ["以后|今后|就 ?\\w|一律|统一|必须|都|我们|咱|决定|因为|待办|禁止|不要|别|规范|约定|就好了"],
}));
