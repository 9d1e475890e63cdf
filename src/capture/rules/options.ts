// "Option B", "the second one", 方案二: finds the alternative meant among those the assistant listed.
import { hasHan } from "../../text/terms";
import { recommends } from "./cues/dialogue";
import { countWords, type Sentence } from "./sentences";
import { namesIn } from "./subjects";

const LABEL = "[a-d1-4]";
const PICKS = new RegExp(
  [
    `\\b(?:option|approach|plan|number) #?(${LABEL})\\b`,
    `(?:^|, |\\b(?:with|do|take|pick) )#?\\(?(${LABEL})\\)?(?=[,.!，。]|$| it is| is (?:fine|good)| please| then| 吧|吧)`,
    "(?:\\bthe |^)(first|second|third|fourth|former|latter)(?: one| option| approach|(?=[,.!]|$))",
    `(?:方案|选项|选|用|就|按) ?(${LABEL}|[一二三四])(?![\\w个下些次])`,
    "^([一二三四])(?=吧|[，,。]|$)|第([一二三四1-4])[个种条]|([前后])(?:者|一[个种]|面那[个种])",
  ].join("|"),
);
const NAME_ALONE =
  /^(?:(?:ok|okay|yeah|fine|let us|do|use|go with|[好行那就用选吧]|还是)[,， ]*){0,4}([\w@/-]+(?:\.\w+)?)(?: then| please| it is| ?吧)?(?:[,，]|[.!。](?: |$)|$)/;
const POSITIONS = [
  ["a", "1", "一", "first", "former", "前"],
  ["b", "2", "二", "second", "latter", "后"],
  ["c", "3", "三", "third"],
  ["d", "4", "四", "fourth"],
];
/** A label within a line: "Option A:", "(b)", "方案一：", "二是". */
const INLINE_LABEL =
  /\*{0,2}(?:\b(?:[Oo]ption|[Aa]pproach) [A-D1-4]\b|(?:方案|选项) ?[A-D1-4一二三四]|第[一二三四]种|(?<=^|[ ：:；;，。])(?:\(?[A-Da-d1-4][)）、]|[A-D][:：.]|[1-4]\.(?!\d)|[A-D](?= (?:is\b|是|用))|[一二三四]是))\*{0,2}(?: ?(?:[:：,，.—–-]|is to\b|is\b|would be\b|是))? ?/;
const ALTERNATIVE =
  /,? or (?:we could |we can |else )?|[;,] (?:another|the other) is (?:to )?|[，,；]?(?:或者|还是|也可以|要么)/;

export function optionChosen(said: string, offered: Sentence[]): string[] | undefined {
  const label = PICKS.exec(said)?.slice(1).find(Boolean);
  const option = label
    ? optionsIn(offered)[POSITIONS.findIndex((labels) => labels.includes(label))]
    : optionNamed(said, offered);
  return option ? [option.replace(/[,;，；]? ?(?:\bor|\band)? ?$/, "")] : undefined;
}

/** "Valibot then": the reply is little more than the name of one alternative. */
function optionNamed(said: string, offered: Sentence[]): string | undefined {
  const name = NAME_ALONE.exec(said)?.[1];
  if (!name) return undefined;
  const matching = optionsIn(offered).filter((option) =>
    namesIn(`, ${option}`).some((own) => own.toLowerCase() === name),
  );
  const [option] = matching;
  if (matching.length > 1) return undefined;
  if (!option)
    return optionsIn(offered).length > 1 || offered.some(({ plain }) => recommends(plain))
      ? offered.find(({ raw }) => namesIn(raw).some((own) => own.toLowerCase() === name))?.raw
      : undefined;
  return countWords(option) > 2 ? option : `${hasHan(said) ? "用" : "Use"} ${option}`;
}

function optionsIn(offered: Sentence[]): string[] {
  const told = offered.filter(({ raw, marker }) => marker || INLINE_LABEL.test(raw) || !/[?？]$/.test(raw));
  const lines = [...new Set(told.map(({ line }) => line))].map((line) => {
    const own = told.filter((sentence) => sentence.line === line);
    return { marker: own[0]?.marker, text: own.map(({ raw }) => raw).join(" ") };
  });
  const listed = lines.filter(({ marker }) => marker).map(({ text }) => text.split(INLINE_LABEL).join(""));
  if (listed.length >= 2) return listed;
  const labelled = lines.flatMap(({ text, marker }) => text.split(INLINE_LABEL).slice(marker ? 0 : 1));
  if (labelled.length >= 2) return labelled;
  const either = offered.find(({ raw }) => ALTERNATIVE.test(raw));
  return (
    either?.raw
      .replace(/^[^:：]{0,60}[:：] ?/, "")
      .split(ALTERNATIVE)
      .filter(Boolean) ?? []
  );
}
