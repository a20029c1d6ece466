import type { controls as english } from "../en/controls.ts";

export const controls: typeof english = {
  controls: {
    pad: "摇杆",
    holdToGiveUp: "长按放弃",
    actions: { up: "上", down: "下", left: "左", right: "右", action: "抓取", secondary: "放弃" },
    or: "或",
    dig: "挖掘",
    grab: "加方向键：抓取",
    giveUp: "长按放弃",
    stick: "摇杆",
    cross: "十字键",
    touch: "滑动摇杆来挖掘，按住“抓取”可原地拿取。",
  },
  keyNames: { Space: "空格", Enter: "回车", Backspace: "退格", ShiftLeft: "左 Shift", ShiftRight: "右 Shift" },

  settings: {
    title: "设置",
    sound: "声音",
    effectsVolume: "音效",
    musicVolume: "音乐",
    mute: "静音",
    display: "显示",
    calm: "减少动态效果",
    language: "语言",
    ownName: "简体中文",
    browsersLanguage: "跟随浏览器",
    fullScreen: "全屏",
    install: "想要全屏，请在浏览器里点“分享”，再选“添加到主屏幕”。",
    keys: "按键",
    aboutKeys: "一个人玩时两套按键都能用。点选一个按键即可更改。",
    pressKey: "请按键…",
    keyRefused: "这个键被浏览器占用。请换一个，或按 Esc 取消。",
    keySwapped: (owner, key) => `这个键已被使用，所以“${owner}”改成了 ${key}。`,
    keyOwner: (player, action) => `${player}：${action}`,
    resetKeys: "恢复默认按键",
  },
};
