/** "sample" previews the volume of effects. */
export function playCue(_name: "click" | "sample"): void {}
