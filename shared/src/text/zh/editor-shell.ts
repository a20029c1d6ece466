import type { shell as english } from "../en/editor-shell.ts";

export const shell: typeof english = {
  title: "编辑器",
  untitled: { cave: "未命名洞穴", maze: "未命名迷宫" },
  pages: { drafts: "草稿", new: "新建草稿" },
  download: "下载",
  undo: "撤销",
  redo: "重做",
  saving: { saved: "已保存在此浏览器", saving: "正在保存…", failed: "未保存", deleted: "未保存" },
  deletedElsewhere: "另一个标签页已从浏览器中移除这份草稿。随便改一处就会重新保存。",
  unsaved: "这份草稿没有保存：浏览器的存储已满或被关闭。请下载它，或删除别的草稿。",
  leaveUnsaved: "这份草稿无法保存。要离开并放弃它吗？",
  dropHere: "松开即可打开关卡",
  panel: { title: "关卡详情", tabs: { settings: "关卡", text: "文本", problems: "问题" } },

  drafts: {
    about: "草稿会自动保存在此浏览器里。要存到别处，请下载。",
    published: "已发布",
    duplicate: (name) => `复制${name}`,
    remove: (name) => `删除${name}`,
    bringBack: (name) => `恢复“${name}”`,
    full: "浏览器的存储已满。请删除一份草稿来腾出空间。",
  },

  starting: {
    blank: "从空白开始",
    blanks: { cave: "空白洞穴", maze: "空白迷宫" },
    generated: "从生成的洞穴开始",
    file: "从文件开始",
    chooseFile: "打开文件…",
    aboutFiles: "支持本游戏的文本、BDCFF 合集、数字网格和回放。也可以把它拖放或粘贴到此页面。",
    level: "从现有关卡开始",
    noneFound: "没有符合的关卡。",
  },

  reports: {
    obstacleTitle: "无法打开",
    lossesTitle: "已打开，但有差异",
    losses: "草稿使用本游戏的文本格式，以下内容无法保留：",
    choose: (count) => `要打开 ${count} 个关卡中的哪一个？`,
    understood: "好的",
  },

  obstacles: {
    tooBig: "它太大了：上限是 4 MB。",
    tooLong: "它的文本太长，无法作为草稿：上限是 128 KB。请缩短其中的注释。",
    unreadable: "浏览器无法读取它。它可能是文件夹，或已被移走。",
    notText: "它不是文本文件。",
    noLevel: "其中没有可读取的关卡。",
    well: "这是深井关卡。编辑器只能编辑洞穴和迷宫。",
    noSuchLevel: "此服务器上没有这个关卡。链接有误，或关卡已被移除。",
    noSuchDraft: "此浏览器里没有那份草稿。草稿只留在创建它的浏览器里：要分享，请下载或发布。",
  },
};
