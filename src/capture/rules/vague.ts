import { hasHan } from "../../text/terms";
import { anyOf, pattern, toPlain } from "./cue";

/** Praise that any code would like to earn, and the words that hold such a sentence together. */
const emptyWord = pattern(
  () =>
    `^${anyOf(`clean(?:er|ly)? good better best great nice(?:ly)? well proper(?:ly)? careful(?:ly)? correct(?:ly)? right bad
  readable maintainable elegant simple tidy neat robust solid efficient fast secure safe professional beautiful perfect
  high quality practices? standards? principles? sensible sense common bugs? mistakes? errors? sloppy messy ugly stupid smart
  mind attention pay care think hard harder try follow writ(?:e|ten|ing) make keep do be is are use break work works
  cod(?:e|ing) things? stuff job everything anything something way sure always never must should need needs have has to
  a an the and or of in on for with it its that this them all every we i you us let our your my not no just please ok
  from now going forward more very really as possible remember decided will go again so too don t project here about`)}$`,
);
const ZH_EMPTY_WORDS =
  /最佳实践|高质量|可读性?|可维护性?|好一?点|代码|质量|干净|整洁|优雅|规范|认真|仔细|小心|注意|简洁|简单|清晰|清楚|漂亮|健壮|靠谱|专业|用心|高效|性能|安全|遵循|遵守|保持|保证|尽量|以后|今后|一定|必须|一律|务必|记住|我们|所有|东西|事情|出错|犯错|问题|一[点些]|bug|[写做得要好的点些都别不出有再了吧啊你我请很更高和也就这那样么个]/g;

/** True of advice that fits every project and so helps none: "write clean code", 代码要写好. */
export function isVague(text: string): boolean {
  const plain = toPlain(text.slice(0, 500));
  const rest = hasHan(plain) ? plain.replace(ZH_EMPTY_WORDS, " ") : plain;
  const words = rest.match(/[\w\u00c0-\u052f]+|[\u3040-\ud7af]{2,}/g) ?? [];
  return words.every((word) => emptyWord(word).test(word));
}
