import type { admin as english } from "../en/admin.ts";

export const admin: typeof english = {
  title: "管理",
  signOut: "退出",
  cancel: "取消",
  tabs: { rooms: "房间", bans: "封禁", names: "名字", records: "纪录", caves: "作品", announcement: "公告" },
  sections: "栏目",
  until: (time) => `到 ${time} 为止`,
  forGood: "永久",
  howLong: "时长",
  unsaved: "存储出了问题。你的更改已经生效，存储恢复后会自动保存。",
  sweeping: "已保存的战绩还在更新中。",

  signIn: {
    token: "管理令牌",
    about: "就是启动服务器时设置的令牌。它只保存在这个标签页里，关闭后即清除。",
    enter: "登录",
  },

  problems: {
    wrongToken: "管理令牌不对。",
    tooMany: "你的地址输错或请求的次数太多了，请过几分钟再试。",
    invalid: "服务器不接受这项输入，请检查一下。",
    gone: "找不到这一项，可能已经不存在了。",
    tooManyRulings: "列表已满，请先解除一项。",
    unavailable: "服务器暂时无法完成，可能是存储出了问题。",
    noServer: "连不上服务器，你看到的内容可能已经过时。",
    badAddress: "这不是 IPv4 地址、IPv6 地址或 IPv6 的 /64 网段。",
  },

  alarms: {
    cutOff: "连不上 Redis。这里只显示应答的这台服务器，看不到其他服务器和它们的房间。",
    silent: (count) => `有 ${count} 台服务器没有应答，它们和它们的房间都没有显示。`,
    runsWait: (count) => `存储出了问题。有 ${count} 局记录在内存中等待保存，服务器一旦停止就会丢失。`,
  },
  differs: {
    password: (server, others) =>
      `服务器“${server}”与“${others}”的密码不一致。进入任何一台就能进入所有房间，请统一密码。`,
    adminToken: (server, others) =>
      `服务器“${server}”与“${others}”的管理令牌不一致。每个令牌都能管理全部服务器，请统一令牌。`,
  },

  load: {
    title: "负载",
    server: "本服务器",
    all: "全部服务器",
    rooms: "房间",
    players: "玩家",
    sockets: "连接",
    busy: "繁忙度",
    memory: "内存",
    closing: (time) => `将在 ${time} 内停止`,
  },

  rooms: {
    search: "查找房间",
    searchHint: "名字、地址、房间码、编号或链接",
    count: (shown, found) =>
      String(shown) === found ? `${found} 个房间` : `共 ${found} 个房间，显示人最多的 ${shown} 个`,
    none: "现在没有房间。",
    noMatch: "没有符合条件的房间。",
    spectators: (count) => `${count} 人观战`,
    watch: "观看",
    watchRoom: (id) => `在新标签页观看房间 ${id}`,
    close: "关闭",
    closeRoom: (id) => `关闭房间 ${id}`,
    confirm: "要关闭这个房间吗？",
    about: (level, id) => `${level}（${id}）里的所有人都会收到通知并离开，房间链接随即失效。进行中的这一局会被保存。`,
    yes: "关闭房间",
    done: "房间已关闭。",
  },

  bans: {
    about: "被封禁的地址会被请出所有房间，不能游玩，也不能观战。一家人往往共用一个地址。",
    address: "地址",
    ban: "封禁",
    banPlayer: (name) => `封禁${name}`,
    confirm: (address) => `要封禁 ${address} 吗？`,
    usedBy: (name) => `这是${name}的地址。`,
    own: "这是你自己的地址。封禁后你仍能使用本页，但不能游玩或观战。如果所有人都显示这个地址，那它就是代理服务器的地址，封禁会把所有人挡在外面。",
    yes: "封禁地址",
    done: (address) => `已封禁 ${address}。`,
    none: "没有被封禁的地址。",
    lift: "解封",
    liftOne: (address) => `解封 ${address}`,
    lifted: (address) => `已解封 ${address}。`,
  },

  names: {
    about: "被移除的名字谁都不能再用，不论大小写和空格。",
    name: "名字",
    remove: "移除名字",
    removeOne: (name) => `移除名字：${name}`,
    confirm: (name) => `要移除名字“${name}”吗？`,
    effect: (replacement) =>
      `正在用它的人会得到一个自动起的名字。所有已保存的战绩和回放里，它都会变成 ${replacement}，且无法恢复。`,
    yes: "确认移除名字",
    done: (name) => `已移除名字“${name}”。`,
    none: "没有被禁用的名字。",
    lift: "允许",
    liftOne: (name) => `允许${name}`,
    lifted: (name) => `名字“${name}”可以重新使用了。`,
  },

  records: {
    link: "回放链接或编号",
    find: "查找",
    badLink: "这不是回放的链接或编号。",
    table: "纪录榜",
    latest: "最新纪录",
    byScore: "按得分排名",
    noSuchRun: "没有这条战绩，或者它已被删除。",
    peopleOnly: "只看真人队伍",
    none: "这里还没有纪录。",
    place: (rank, players) => `${players === 1 ? "单人" : `${players} 人队`}第 ${rank} 名`,
    result: (time, score) => `用时 ${time}，得分 ${score}`,
    watchRun: (crew) => `在新标签页观看${crew}的回放`,
    remove: "删除战绩",
    removeOne: (crew) => `删除战绩：${crew}`,
    confirm: "要删除这条战绩吗？",
    effect: (crew, level, time) =>
      `${crew}在${level}的战绩（${time}）会连同回放一起删除，后面的名次依次递补。此操作无法撤销。`,
    yes: "确认删除战绩",
    done: "战绩已删除。",
  },

  caves: {
    search: "标题、作者或链接",
    none: "没有符合条件的作品。",
    isOff: "这台服务器已关闭发布功能。",
    open: "打开",
    openOne: (name) => `在新标签页打开 ${name}`,
    remove: "移除作品",
    removeOne: (name) => `移除作品：${name}`,
    confirm: "移除这个作品？",
    effect: (name) => `${name} 的所有版本和战绩都会被删除，相关房间会关闭，相同的文本也不能再发布。此操作无法撤销。`,
    yes: "移除作品",
    done: "作品已移除。",
  },

  announcement: {
    about: "一行文字，显示在所有房间里。新公告会取代上一条。",
    text: "公告内容",
    send: "向所有人发布",
    done: "公告已发布。",
    none: "现在没有公告。",
    lift: "撤回",
    lifted: "公告已撤回。",
  },
};
