import type { replay as english } from "../en/replay.ts";

export const replay: typeof english = {
  title: "回放",
  fetching: "正在获取回放…",
  reading: "正在读取文件…",
  takenOver: "从这里被接手",
  seeking: "正在定位…",

  files: {
    title: "观看回放",
    invitation: "把 .replay 文件或带有录像的 .bd 文件拖到这里。",
    choose: "选择文件",
    another: "打开其他文件",
    drop: "松开即可观看",
    recordings: "文件中的录像",
    recording: (number) => `录像 ${number}`,
    more: (count) => `显示更多（还有 ${count} 段）`,
  },

  failures: {
    missing: { title: "没有这段回放", text: "请检查链接。这局可能已被管理员删除；服务器空间不足时也会删除旧对局。" },
    storeDown: { title: "暂时取不到回放", text: "服务器无法读取存储，请稍后再试。" },
    unreachable: { title: "服务器没有回应", text: "请检查网络。没有网络也能播放文件。" },
    notReplay: { title: "这不是回放", text: "请打开 .replay 文件，或带有录像的 .bd 文件。" },
    damaged: { title: "回放已损坏", text: "文件可能不完整，或被改动过。请重新获取一份。" },
    tooNew: { title: "回放的版本太新", text: "它来自更新的 Cavemates。请在那里播放，或升级这台服务器。" },
    tooBig: { title: "文件太大", text: ".replay 文件最大 16 兆字节，.bd 文件最大 4 兆字节。" },
    unreadable: { title: "无法读取文件", text: "它可能是文件夹，或已被移走。" },
    noRecordings: { title: "没有录像", text: "这个文件里有洞穴，但没有录像。" },
    unplayable: { title: "无法播放", text: "洞穴或录像有错误，或用到了 Cavemates 不支持的功能。" },
  },

  bar: {
    label: "播放控制",
    position: "进度",
    timeOf: (now, all) => `${now}，共 ${all}`,
    play: "播放",
    pause: "暂停",
    stepBack: "后退一步",
    stepOn: "前进一步",
    lastEvent: "上一个事件",
    nextEvent: "下一个事件",
    speed: "速度",
    withKey: (label, key) => `${label}（${key}）`,
    download: "下载",
  },

  link: {
    title: "分享这一刻",
    at: (time) => `从 ${time} 开始`,
    copy: "复制这一刻的链接",
    start: { label: "从头开始", copy: "复制从头开始的链接" },
  },

  about: {
    title: "关于这段回放",
    level: "关卡",
    date: "日期",
    result: "结果",
    outcomes: { won: "获胜", dead: "失败", timeout: "超时", playing: "中断" },
    resultOf: (outcome, score) => `${outcome} · ${score} 分`,
    length: "时长",
    takenOver: "接手于",
    keys: "按键",
  },

  keys: { play: "播放或暂停", skip: "五秒", step: "单步", event: "事件", speed: "速度", ends: "开头、结尾" },

  end: {
    brokenOff: "录像到此结束",
    again: "再看一遍",
    mismatch: "这段回放的结局与记录不符，可能被改动过。",
  },
};
