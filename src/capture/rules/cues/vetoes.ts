// What makes a sentence with a cue in it no fact about the project.
import { anyOf, cue } from "../cue";
import { ACTION, CLAUSE, ZH_CLAUSE, ZH_WORDS } from "./words";

const AUXILIARY = anyOf("is are was were does did can could would should will shall may has");
/** Any of the emoji that pull a face. */
const FACE = "\\ud83d[\\ude00-\\ude44]|\\ud83e[\\udd21-\\udd2f]";
const SUBJECT = anyOf("i we you it they there this that the our anyone");

export const asks = cue(() => ({
  en: [
    "\\W{0,3}\\?|, (?:right|(?:do|did|is|are) not (?:we|it|they))$|^remind me,",
    `^${AUXILIARY}(?: not)? ${SUBJECT}|^(?:do|have)(?: not)? (?:i|we|you|they)|^(?:is|does|would) \\w+`,
    `^${anyOf("why how which who")}|^${anyOf("what where when")} (?:${AUXILIARY}|do|about|if)(?! left)`,
    anyOf(
      "any_(?:idea|ideas|thoughts) (?<!you_are_)wondering wonder curious tell_me_(?:if|whether|why|how) remind_me_(?:why|what|how)",
    ),
  ],
  zh: [
    "[?？]|怎么[做办搞弄管]|[吗呢么嘛][。！!]?$|是不是|(?<!问我)要不要|能不能|可不可以|有没有|行不行|好不好|该不该|会不会|是否|来着",
    "为什么|为啥|怎么(?!也|都)|怎样|如何|咋|哪[个种些里儿](?!都)|(?<![没有论管])(?:什么|啥)(?!都|的)",
    "干嘛|对不$|知道不|靠谱不|是[^，,]+的吧|了没有?[。]?$|对吧|是吧|多[少大久]",
  ],
}));

export const speculates = cue(() => ({
  en: [
    anyOf(`maybe perhaps might possibly probably what_if suppose supposing imagine hypothetical\\w* in_theory someday
      one_day not_sure (?<!you_are_)unsure no_idea undecided tempted leaning considering debating torn i_guess i_wish i_suspect
      thinking_(?:about|of) would_be_(?:nice|cool|great|good) we_could we_may could_be whether ideally let_us_say pretend
      out_loud brainstorming spitballing`),
    `^(?:if|say|assuming|unless) (?:we|i)|^once (?!an? )|if we (?:ever|were|had|\\w+ed|went|chose)|(?:we|it) would (?!like|rather)|^if (?!you)…we will`,
    `(?:not|never|nothing|nobody has) (?:\\w+ ){0,2}${anyOf("decided agreed settled chosen picked")}|no decision|(?:need|have|yet) to decide`,
    `not made up my mind|was going to|(?<!i )should have|${anyOf("consider i_think_we_(?:want|should) seems? likely")}`,
  ],
  zh: [
    "what if|maybe|也许|或许|(?<![不尽你])可能|大概|估计|说不定|没准|好像|似乎|假如|假设|万一|要不(?!然)|不确定|(?<!可能)不知道|犹豫|纠结|怀疑|(?<!不)考虑(?!到)|在想|哪天|(?<!等[^，,]{2,12})再说|再定|看情况|待定|早知道|当初|理想|随便想|瞎想|再议|就当|倾向|八成|肯定是|以后[^，,]{0,8}都会|有空|的话就?[换上迁]",
    `^(?:如果|要是)(?!要|需要|你|有|遇到)|没(?:有|最[终后])?(?:定|决定|想好|确定|拍板|敲定)|要是${ZH_WORDS}就好了`,
  ],
}));

export const jokesOrVents = cue(() => ({
  en: [
    anyOf("lmao rofl haha+ jk kidding joking i_swear yolo ffs wtf fml kill_me yeah_right sucks cursed"),
    `must (?:die|hate|love)|hereby|at this rate|^yeah because|i give up|fun times|at \\d ?am|law of|\\W{0,3}(?: /s$|[;:]-?\\)|${FACE})`,
    `always ${anyOf("an? something breaks fails forget forgets the_same dns")}|never (?:…again|up to date|works|ends|learn)|decided i|i (?:can )?(?:always|never) (?:forget|remember|know|get|understand)`,
    `whoever …${anyOf("buys owes brings pays")}|${anyOf("donuts? doughnuts? beers?")}`,
  ],
  zh: [
    "哈哈|呵呵|笑死|开玩笑|狗头|233|烦死|气死|累死|无语|(?<![舒说克])服了|吐了|要疯|跑路|转行|玄学|烧香|拜一?拜|祭天|破玩意|必须死|郑重|我宣布|再也不|不干了|你每次都",
    `谁…谁(?:请|买|发红包)|请客|喝|呗|对对对|照这.{0,2}[速样]|定律|失业|${FACE}`,
  ],
}));

/** Other people's ways, and our own former ones. */
export const isHearsay = cue(() => ({
  en: [
    `${anyOf("last previous old former other another")} ${anyOf("job company team employer shop gig boss cto lead")}|(?:previous|another|other) project`,
    `(?<!is |are |be |get )used to|back (?:then|in the day)|i (?:read|heard|saw)|apparently|according to|(?:some|many|most) (?:people|teams|companies)|people say`,
    `${anyOf("blog article post tutorial book video talk tweet thread docs readme guide")} (?:\\w+ ){0,2}${anyOf("say recommends? suggests? argues?")}`,
    `^(?:they|he|she) ${anyOf("always never decided use uses switched moved")}|for example|example sentence`,
    `(?<!you )${anyOf("suggested proposed recommends wants_us_to keeps_saying")}`,
    `(?<!${anyOf("i we you i_already legal security compliance product ops client lead contract policy")} )${anyOf("says said thinks claims insist(?:s|ed) wants_to")}`,
    `^their|told me|upstream \\w+ \\w+ed|(?:as|like) you (?:said|noted|mentioned)|your (?:memory|notes)|(?:from|per) the \\w+ docs|the (?:exercise|course)|back in \\d`,
    `(?:years|months) ago|we were (?:required|told|taught|forced)|(?:almost|nearly) (?:\\w+ed|went|chose)|(?:they|some) say`,
    `(?:^|for |in |on |at )(?:my|his|her|their) (?:\\w+'s|${anyOf("own side personal hobby home\\w* blog friend cousin brother sister")})|${anyOf("university college bootcamp competitors? hackathon")}`,
    `i ${anyOf("thought(?!_about|_it_(?:over|through)) assumed hoped")}|^tell (?!me)\\w+|^the old \\w+ (?:always |never )?\\w+ed|online|with (?:the )?error:|interview\\w*|^${anyOf("google netflix facebook meta amazon uber airbnb spotify discord")} \\w+(?:ed|s)`,
  ],
  zh: [
    "听说|据说|隔壁|别人家?|人家|别的(?:公司|团队|组|项目)|上家|上一家|前公司|前东家|以前(?:的)?(?:公司|团队|项目|我们|在)|那会|当年|(?<!别|不要)以为|上学|差点|竞品|同学(?:他们|的|那)|他们(?:公司|团队|组)|我自己的|我[表堂]?[哥弟姐妹]|网上|有人说|朋友|大厂|^(?:阿里|腾讯|字节|美团|谷歌)(?!云)|^他们",
    "(?:文章|博客|教程|书|视频|帖子|文档|注释)[里上中]?(?:说|写|建议|讲)|举个例子|提议|(?<!你的?)建议",
    "^(?:[老小].|同事|有人)(?:说|觉得|想)|同事说|跟我说(?!话)|(?<![我们家都])觉得应该|上游那|这道题|你(?:刚才?)?说(?!的|得)|某(?:个|公司|团队)|(?:页面|它|报错|\\w ?)提示|(?<!会)上说|反馈[：:]|面试|显示着|[里上]写着",
  ],
}));

/** Holds for this task alone. */
export const isPassing = cue(() => ({
  en: [
    anyOf(`just_this_once this_once this_time for_the_moment right_now temporar(?:y|ily) for_today tonight real_quick
      for_a_(?:sec|second|minute|moment) one[-_]off throw_?(?:it_)?away just_for_th(?:is|e) for_the_demo while_(?:i|we|you)_(?:debug|test|chase|investigate) in_a_(?:sec|minute|bit)`),
    `(?:for|in|on) this ${anyOf("one task test run pr commit session chat conversation file function spike install script demo example snippet reply answer change step")}`,
    `(?:do not|never) …yet|let us (?:try|see)|lunch|dinner|coffee (?:first|break)|pizza|call it a (?:day|night)|vacation`,
    `my ${anyOf("\\w*_?laptop mac(?:book)? phone machine desk keyboard wifi editor ide terminal")}|(?:day|tomorrow|friday) off|carry on`,
    "to see (?:what|if|whether|how)|keep going|what now|after that|, then (?:push|commit|merge)|at work|the next (?:hour|few)|(?:one|a) sec",
    "^(?:until|during) [^,]{1,30},|for this(?=[,.]|$)|to (?:meet|talk|discuss)|(?:for|at) the (?:retro|offsite|party)|office|(?:the|my|guest) wi-?fi|(?:after|with) your change|by \\d(?=[.,]|$| ?[ap]m)|while i am|when you are (?:done|finished)|i am not (?:done|finished)|before you (?:stop|finish)|until i |until …is back",
  ],
  zh: [
    "这一?[次回]|本次|我(?:这边)?还没|临时(?!文件|表|目录)|暂时先|先临时|今天先|这周先|先试|试试|试一下|待会|一会儿?|等会|等下|马上",
    "这个(?:函数|方法|测试|用例|变量|循环|按钮)|这[一几]?[行段]|午饭|晚饭|吃(?!内存|资源|性能|过亏| ?cpu)|奶茶|团建|聚餐|办公室|下班|请假|睡",
    "我的?(?:电脑|手机|本机|笔记本)|今天(?![^，,]{0,6}(?:会|评审|讨论|定))|先用(?!着)|你继续",
    "演示|期间|恢复之?前|[用查测调]完就?[扔删关改]|稍等|再叫我|[，,]继续[。]?$|看看[。]?$",
  ],
}));

const CHORE =
  anyOf(`fix add write create implement update refactor change make run check look show list find figure_out explain help
  remove delete rename set_(?:it_|that_)?up wire start continue go_ahead proceed review read open try do(?!_not) redo give
  get_(?:this|it|that) rewrite convert generate scaffold draft translate swap replace install move take see get_started build`);

/** Asks for a piece of work. */
export const assignsTask = cue(() => ({
  en: [
    `^(?:(?:so|and|now|then|please|just|also|first|next|let us|you can) ){0,3}${CHORE}(?! sure| comment| (?:is|are|was) )`,
    "^(?:so |and )?(?:can|could|would|will) you|^i (?:want|need|would like) (?:you )?to",
  ],
  zh: [
    "^(?:你|那|那你|然后|现在|先|再|顺便|请|麻烦你?){0,3}(?:帮我|帮忙|给我(?![^，,]*时)|把(?!控)|看看|看下|看一下|写个|写一|加个|加一|改一?下|跑一?下|继续(?!用)|开始|去|动手|开搞|开干)",
    `^(?:你|顺便|麻烦)${ZH_WORDS}(?:一下|下|吧)[。！]?$`,
  ],
}));

/** Has a pronoun where its subject should be. */
export const pointsElsewhere = cue(() => ({
  en: [
    `^it \\w+s|^(?:it|they|those|these|that|this|he|she) ${anyOf("is are was were has have should must needs? will can only always never handles? owns? lives? goes go")}`,
    `^(?:(?:${anyOf("we i let_us always never do_not please just will have are should must need decided to going")}) ){0,4}(?:${ACTION}|do|fix|go with|going with|went with|decided on|stick with|did|finished) (?:it|that|this|them|those|these|so)(?=[,.!;]|$| (?:one|way|again|like|for|in|to|on|with|before|after|first|instead|from|here|then|approach|option))`,
    `${CLAUSE}the (?:first|second|third|other|latter|former) (?:one|option|approach)|(?:option|plan|approach) [a-d1-4]|(?:use|do|edit|touch|with) (?:that|this) (?:here|before|by|in|later)|like (?:this|that)[.,!]?$`,
    "^(?:note|put|add|track|log) (?:it|that|this) (?:as|on|to)|^(?:\\w+ )?(?:goes for|applies to|(?:it|that) (?:to )?\\d+)",
  ],
  zh: [
    "^(?:它|[这那](?:玩意|东西|个(?:文件|目录|库|包)))|不用[这那]个[，,]|^(?:他|这个|那个|这|那)们?(?:是|就|都|要|必须|不|只|负责|已经|还没|以后|先|下)",
    `(?:${ZH_CLAUSE}|以后|都|就|别|不要|再)按?(?:这样|这么|那样|那么)(?:写|做|干|搞|办|来|弄|改)(?<!^.{16,})|(?<!别|不要|不)(?:用|按|选)(?:它|这个|那个)(?:吧|来|了|[，,。]|$)|方案 ?[a-d1-4一二三]|第[一二三][个种]`,
  ],
}));

/** Has a pronoun for its object, whose meaning may or may not be in the same sentence. */
export const refersBack = cue(() => ({
  en: [`(?:${ACTION}|\\w+ing|with|to|want|like|\\w+ed) (?:it|them)(?! is| was)`],
  zh: ["它|[这那](?:玩意|东西)"],
}));

/** Remarks on how things look at this moment. */
export const isOfTheMoment = cue(() => ({
  en: [
    anyOf(`this these those still again seems? looks? too should please you your the_new ^now now_(?:it|the) sometimes when down
      (?:is|are)_\\w+ing mess ugly weird great bad he she honestly tbh disaster the_one`),
  ],
  zh: ["有点|太|真|挺|好像|又|还是|应该|现在|刚|你|不[了上对出到动]|全是|都会|一下|吧"],
}));

/** Tells what one of the two speakers did, feels or wants. */
export const isPersonal = cue(() => ({
  en: ["(?<!(?:as|like) )i(?! (?:told|said|keep telling))|my|you (?:just|were)"],
  zh: ["(?<![给帮跟问诉])我(?![们司方]|说过)|你刚"],
}));

/** Is about the code on the screen. */
export const pointsAtWork = cue(() => ({
  en: [
    `(?:this|that|these|those) ${anyOf("function method (?:two_)?line loop variable test file button page part block case one change diff pr name")}s?`,
    `^the ${anyOf("function method loop variable test button page modal dropdown form field input")} (?!(?!goes)\\w+s )`,
    "(?<!around |\\w\\ws )here|(?<!from )there(?=[,.!]|$)|above|below|you (?:did|added|wrote|made|changed)",
    "\\d+px|(?:darker|lighter|bigger|smaller) \\w+|should (?:show|display|render|look)|(?:a|the) function that",
  ],
  zh: [
    "(?<!我们|咱们|咱)[这那](?:里|儿|个(?!项目|仓库|服务|模块|[，,。排来别]|$|下个)|几个|些)|(?<![\\w/] ?)[上下]面|刚才",
    "这[两几]行|按钮|弹窗|下拉框|表单|间距",
  ],
}));
