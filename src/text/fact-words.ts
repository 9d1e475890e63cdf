// The small words that give a fact its shape, in English and Chinese. An underscore stands for a space.

/** What a word does in a sentence. */
const GRAMMAR = {
  filler: `a an the we our i my you your it its this that these those they their of us please just also still always all
    each every any here there so very really actually currently simply directly do does did has_been have_been been
    being we've we're we'll will let's lets i've it's ever which ok okay yes remember note_that make_sure the_team our_team
    project repo codebase in_this_project in_this_repo in_this_codebase everywhere everything decided decided_to agreed agreed_to
    的 了 地 着 过 吧 啊 呢 吗 把 将 都 也 就 还 会 来 去 个 我们 咱们 我 你 它 该 这个 这些 这里 所有 全部 一律 统一 一个 进行 目前
    直接 每个 每条 每次 已 已经 请 记住 项目 本项目 里 中 上 里面 内 时 的时候 一下 始终 总是 决定 约定 大家 团队 其 得 给 做`,
  past: "was were went 以前是 原来是 之前用 原来用 曾经",
  link: `is are be has have use uses used using go goes goes_out go_out going live lives located stay stays put written
    write_in done happen happens set sits hosted handled handles managed manages powered served provided goes_through
    go_with going_with chose chosen picked decided_on agreed_on settled_on adopt adopted prefer prefers preferred likes
    wants lasts takes taken wrote built_with built_on built_in based_on backed_by
    defined implemented come comes
    是 为 用 使用 采用 选用 选 走 放 放在 放到 位于 有 设为 设置为 定为 基于 托管 管理 交给 喜欢 偏好 希望 写在 写成 接的是 接入`,
  /** These two link as well, and can stand for a plain link, but not for each other. */
  keep: "kept keep keeps store stores stored hold holds held save saves saved persisted 存 存在 存放 存放在 存到 保存 保存在 存储 存储在",
  run: "run runs running ran run_on runs_on 跑 跑在 运行 执行",
  means: "with via through as 通过 以 经 按 作为",
  /** A means too, and the mark of a passive. */
  agent: "by 由 归",
  place: "in on at under inside within 在",
  purpose: "for during 对 对于 针对 用于",
  source: "from 从",
  target: "to into onto 到 至 向 往",
  and: "and plus 和 与 及 以及 并 并且 且",
  must: `must should shall need needs needed need_to needs_to have_to has_to require requires required mandatory
    必须 需要 需 要 应 应该 应当 须 务必 要求 必填 强制`,
  may: "may can allow allows allowed permitted fine 可以 可 允许 能 能够",
  not: `not no never don't dont doesn't didn't isn't aren't wasn't won't can't cannot mustn't shouldn't avoid forbid
    forbidden banned prohibited disallowed nobody 不 不要 不能 不得 不许 不准 不可 不可以 不允许 别 禁止 严禁 勿 不用 没 没有 不是`,
  optional: `optional needn't no_need not_required not_needed don't_need doesn't_need not_need not_require
    不需要 无需 不必 无须 可选 选填`,
  instead: "instead_of rather_than in_place_of replaces replacing supersedes 而不是 而非 代替 取代 替代",
  drop: `no_longer used_to_use used_to_be dropped dropping ditched retired abandoned stop_using stopped_using stopped gone_off moved_off moved_away_from
    migrated_off got_rid_of gone deprecated discontinued decommissioned shut_down lifted removed replaced 不再 弃用 废弃 放弃 去掉 停用 下线 移除 换掉 取消了 作废 废除 删掉 下掉`,
  now: "now from_now_on going_forward these_days again instead 现在 以后 今后 从现在起 即日起",
  change: `anymore any_more rewrote rewritten cut_to move_to switch_to migrate_to
    change_to upgrade_to became took_over taken_over
    改为 改成 改用 改到 改由 改走 改调 改回 改存 改放 改按 换成 换为 换用 换到 换回 迁到 迁至 迁移到 迁移至 切到 切至 移交给 转给 放宽至 提高至 缩短至 延长至 调整至 切换到 切换为 切换成 升到
    升级到 升级为 升级至 降到 降为 降至 调到 调成 调为 调整为 调整到 提高到 提到 缩短到 缩短为 延长到 放宽到 增加到 减少到 扩大到 扩到 缩到 涨到 加到 减到 上调到 下调到 提前到 推迟到 挪到 移到
    搬到 移交 交接 接手 转交 替换为 替换成 改名为 变成 变为`,
  /** A change too, but one that has a meaning of its own unless "to" follows. */
  alter: `moved moving switched switching migrated changed upgraded downgraded bumped raised lowered reduced increased
    replace decreased extended shortened renamed ported updated handed 改 缩短 延长 调整`,
  reason:
    "because since so_that so_it so_we so_they otherwise due_to to_avoid to_prevent 因为 避免 防止 以免 否则 这样 方便 便于 以便 为了 原因是",
  /** When and how fully a change came about. */
  aside: `as_of this_week last_week next_week this_month last_month next_month this_sprint recently today yesterday entirely
    completely officially 本周 上周 下周 本月 上个月 下个月 本周起 下周起 本月起 从本周起 从下周起 从本月起 最近 今天 昨天 整体 全面 这块 这边`,
  condition: "if when unless whenever while without except until 如果 若 除非 除了 未",
} as const;

export type Role = keyof typeof GRAMMAR;

/** Everyday words for one thing, which the lexicon of subjects leaves out. A leading "!" marks the opposite. */
const SYNONYMS = [
  "enable enabled enables turned_on turn_on 开启 启用 打开 !disable !disabled !off !turned_off !turn_off !switched_off !关闭 !禁用 !关掉",
  "finish finished complete completed shipped 完成 做完 已上线 !pending !unfinished !还没做 !未完成 !待办",
  "include includes included contain contains carry carries 包含 包括 带 带上 !exclude !excludes !excluded !omit !leave_out !排除",
  "support supports supported 支持 兼容 !unsupported !不兼容",
  "max maximum at_most up_to no_more_than 最高 limit limits limited capped cap 最多 最大 上限 不超过 不能超过 不得超过",
  "min minimum at_least oldest 最低 至少 最少 最小 下限 不少于 不低于",
  "own owns owned owner maintains maintained maintainer responsible in_charge looks_after leads led 负责 负责人 维护",
  "only solely exclusively 只 仅 仅限 只能 只有 才 才能",
  "before prior_to 之前 前 以前",
  "after 之后 后",
  "edit edits edited editing modify modified 修改 编辑 改动",
  "delete deletes deleted remove 删除 删",
  "send sends sent shipped_to deliver delivers delivered 发送 发",
  "call calls invoke invokes 调用",
  "return returns returned 返回",
  "create creates created 创建 新建",
  "show shows shown display displays displayed 显示 展示",
  "answer answers reply replies 回答 回复",
  "generate generates generated produce produces 生成 产生",
  "prefix prefixed start_with starts_with begin_with begins_with 前缀 开头",
  "default defaults by_default 默认",
  "retention retain retained 保留",
  "sensitive case-sensitive 区分大小写 !insensitive !case-insensitive !case-insensitively !忽略大小写",
  "or 或 或者",
  "not_all not_always not_every",
  "timeout timeouts time_out times_out time_out_after times_out_after 超时",
  "then 再 然后",
  "lifetime lifespan valid_for expire expires expiry expiration expire_after expires_after expire_in expires_in ttl 过期 有效 有效期 后过期 后失效 内有效",
];

/** Nouns that people leave out at will: "uploads" and "upload files", 超时 and 超时时间. */
const GENERIC = `file|files|文件 size|大小 format|格式 field|fields time|时间 period|interval|间隔 version|版本 service|服务
  module|模块 feature|功能 command|命令 directory|folder|目录 site`;

/** Words that would otherwise be read as a small word and a stray character: the 别 of 级别 forbids nothing. */
const HAN_COMPOUNDS = `归档 归还 回归 级别 分别 识别 区别 类别 特别 性别 别名 不同 不断 不够 可能 可见 可用 可靠 重要 主要 摘要 功能 智能 技能 费用 应用 引用 复用
  通用 作用 占用 信用 用例 用量 对象 对接 对比 相对 绝对 行为 在线 未来 未知 中心 中台 会议 过程 个人 内容 内部 时间 时长 时段 同时 临时 及时 按钮 经理 方向
  参与 响应 存量 地图 地区 上海 来源 过去 上游 上报 后台 前台 首页 需求 编写 实现 开发 触发 分发 转发 下发`;

/** Members of one family exclude each other. As qualifiers they say which part of a project a fact is about. */
const SCOPES = {
  environment: `production|prod|生产|生产环境|线上|正式环境 staging|预发|预发环境 测试环境|test_environment ci
    development|dev|local|locally|本地|开发环境|本地环境|本地开发`,
  platform: `ios|iphone android|安卓 web|网页|h5 mobile|移动端 desktop|桌面端|pc windows linux macos|mac 小程序
    frontend|front-end|前端 backend|back-end|后端 admin|管理后台|管理端 cli`,
  side: "client|clients|client-side|客户端 server|servers|server-side|服务端",
  region: "eu|europe|欧洲 usa|美国 china|domestic|国内|境内 overseas|international|海外|境外",
  audience: "internal|内部|内网 external|public|外部|外网|对外|公开",
  access: "read|reads|读|读取 write|writes|写入",
  direction: "upload|uploads|上传 download|downloads|下载 inbound|incoming|上行 outbound|outgoing|下行",
  testing: `unit|单元|单测|单元测试 integration|集成|集成测试 e2e|end-to-end|端到端 smoke|冒烟`,
  days: "weekday|weekdays|工作日 weekend|weekends|周末",
};

/** Members of one family are answers to the same question. */
const CHOICES = {
  casing: "camelcase|camel_case|驼峰|小驼峰 snake_case|下划线 kebab-case|kebab_case|短横线|中划线 pascalcase|大驼峰",
  trigger: "manual|manually|by_hand|手动|手工|人工 automatic|automatically|auto|自动",
  length: "short|brief|concise|terse|简短|简洁 detailed|verbose|thorough|详细",
  indentation: "tabs spaces|空格",
  merging: "squash|squashed|squash-merge|squash-merged rebase|rebased|变基 merge_commit|merge_commits",
  language: "english|英文|英语 chinese|中文 german french spanish japanese",
  timing: "synchronous|synchronously|同步 async|asynchronous|asynchronously|异步",
  deletion: "soft|软删除|逻辑删除 hard|物理删除|硬删除",
  quotes: "single_quotes|单引号 double_quotes|双引号",
  number: "singular|单数 plural|复数",
  locking: "optimistic|乐观锁 pessimistic|悲观锁",
  exports: "named_exports|具名导出 default_exports|默认导出",
  paging: "cursor|cursors|keyset|游标 offset|offsets|偏移量",
};

export type Entry = {
  role?: Role;
  key?: string;
  opposite?: boolean;
  isCompound?: boolean;
  isGeneric?: boolean;
  scope?: string;
  family?: string;
};

let entries: Map<string, Entry> | undefined;

/** Looks up a word or a phrase in lower case. The table is built on first use, as most hooks compare nothing. */
export function entryOf(phrase: string): Entry | undefined {
  entries ??= tabulate();
  return entries.get(phrase);
}

function tabulate(): Map<string, Entry> {
  const table = new Map<string, Entry>();
  const add = (word: string, entry: Entry) => table.set(word.replaceAll("_", " "), entry).set(word, entry);
  for (const word of HAN_COMPOUNDS.split(/\s+/)) add(word, { isCompound: true });
  for (const [role, words] of Object.entries(GRAMMAR))
    for (const word of words.split(/\s+/))
      add(word, { role: role as Role, key: ["condition", "alter", "aside"].includes(role) ? `=${word}` : undefined });
  for (const words of GENERIC.split(/\s+/).map((group) => group.split("|")))
    for (const word of words) add(word, { key: words[0], isGeneric: true });
  for (const words of SYNONYMS.map((group) => group.split(" ")))
    for (const word of words) add(word.replace("!", ""), { key: `=${words[0]}`, opposite: word.startsWith("!") });
  for (const [property, families] of [
    ["scope", SCOPES],
    ["family", CHOICES],
  ] as const)
    for (const [family, members] of Object.entries(families))
      for (const words of members.split(/\s+/).map((member) => member.split("|")))
        for (const word of words) add(word, { key: `=${words[0]}`, [property]: family });
  return table;
}
