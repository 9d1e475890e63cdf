// Parts that the cues are composed of.
import { anyOf } from "../cue";

/** The start of a sentence or clause. */
export const CLAUSE = "(?<=^|[,;:-] |— ?| (?:and|but|so) )";
export const ZH_CLAUSE = "(?:^|[，,；;：:] ?)";
/** Any characters within one Chinese clause. */
export const ZH_WORDS = "[^，,；;。]{0,24}";

export const WE = `${anyOf("we the_team team the_client everyone")}(?: ${anyOf("have has had all just finally also already now")}){0,3}`;
export const I_OR_WE = `(?:${WE}|i(?: ${anyOf("have just finally also already")}){0,2})`;
export const ZH_WE = anyOf("我们 咱们 咱 团队 组里 大家 公司");

/** What one can be told to do with code, once or always. */
export const ACTION =
  anyOf(`use run put keep add write import call edit touch commit push merge rebase squash name prefix
  store log wrap return throw raise pass validate check test mock deploy install update bump include create delete
  remove read send set make go modify change hardcode hard-code expose format generate regenerate define declare
  escape tag pin branch open ask avoid prefer stick treat handle rely query access swallow catch reuse`);

export const THIS_PROJECT = anyOf(
  `(?:in|for|across|throughout|on)_(?:this|our|the_whole|the_entire)_(?:repo|repository|project|codebase|code_base|monorepo|team|app|service|package)
  (?:project|repo|team)[-_]wide around_here across_the_board everywhere`,
);
export const ZH_THIS_PROJECT = anyOf(
  "(?:这个|本|整个|我们|咱们?)(?:项目|仓库|工程|团队|代码库|组) 项目[里中内] (?:我们|咱们?)这[儿边里]? 全站 全项目",
);

export const FROM_NOW_ON = anyOf(`from_now_on (?:going|moving)_forward(?!_with) from_here_on(?:_out)? from_today(?:_on)?
  henceforth in_(?:the_)?future(?=,|_always|_please|_do_not|_use) as_a_rule from_this_point_on`);
/** 以后 also means "after", as in 改完以后. */
export const ZH_FROM_NOW_ON = `(?:(?:${ZH_CLAUSE}(?:那|那么|你|${ZH_WE})?)(?:以后|往后|后续)(?!再|有|可能|也许|会|要是|如果|的事)|今后|从(?:现在|今天|下个\\S{1,3})(?:开始|起)|以后(?:都|一律|统一|别|不要|不许|不准|只|全))`;

/** A short noun phrase that is no person and no pronoun. */
export const THING = `(?!${anyOf("let i you we he she they it this that these those there here my your what which if when and but so now then please")}\\b)[\\w./@'-]+(?: [\\w./'-]+){0,4}?`;
