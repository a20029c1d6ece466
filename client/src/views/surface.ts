// A canvas whose pixels are exactly the display's, at any size and devicePixelRatio.

export interface Viewport {
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

export type Draw = (context: CanvasRenderingContext2D, viewport: Viewport) => void;

/** Fills `host` with a canvas, and draws it at the display's rate until the returned function is called. */
export function animate(host: HTMLElement, draw: Draw): () => void {
  const canvas = host.appendChild(document.createElement("canvas"));
  // An opaque canvas is cheaper to put on the page.
  const context = contextOf(canvas, { alpha: false });
  let viewport: Viewport = { width: 0, height: 0, pixelRatio: 0 };

  const drawFrame = (): void => {
    request = requestAnimationFrame(drawFrame);
    // Measured on every frame: zooming, or a move to another display, changes the ratio unannounced.
    const pixelRatio = window.devicePixelRatio;
    const width = Math.floor(host.clientWidth * pixelRatio);
    const height = Math.floor(host.clientHeight * pixelRatio);
    if (width !== viewport.width || height !== viewport.height || pixelRatio !== viewport.pixelRatio) {
      viewport = { width, height, pixelRatio };
      Object.assign(canvas, { width, height });
      Object.assign(canvas.style, { width: `${width / pixelRatio}px`, height: `${height / pixelRatio}px` });
    }
    if (width > 0 && height > 0) draw(context, viewport);
  };
  let request = requestAnimationFrame(drawFrame);

  return () => {
    cancelAnimationFrame(request);
    canvas.remove();
    canvas.width = 0;
  };
}

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** A new canvas that is not on the page. */
export function blank(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}
