// The canvas: its resolution, and full screen. native/page.c calls the two methods that are added to it.

// Every pixel is drawn by the processor. A dense screen gets no more than the stage has, and no screen more than 1080p.
const MOST_WHEN_DENSE = 1600 * 900;
const MOST = 1920 * 1080;

export const canvas = document.getElementById("canvas");
let wiped = false;

canvas.pixelRatio = () => {
  const within = (pixels) => Math.sqrt(pixels / Math.max(1, canvas.clientWidth * canvas.clientHeight));
  return Math.min(devicePixelRatio, Math.max(1, within(MOST_WHEN_DENSE)), within(MOST));
};

canvas.wasWiped = () => {
  const was = wiped;
  wiped = false;
  return was;
};

canvas.getContext("2d", { alpha: false });

export function watchDisplay(game) {
  const repaint = () => {
    wiped = true;
    game.canvas_wiped();
  };
  addEventListener("resize", repaint);
  canvas.addEventListener("contextrestored", repaint);
  for (const name of ["fullscreenchange", "fullscreenerror"]) {
    document.addEventListener(name, () => game.full_screen_is(Boolean(document.fullscreenElement)));
  }
}

export async function setFullScreen(wanted) {
  if (wanted === Boolean(document.fullscreenElement)) return;
  try {
    await (wanted ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen());
  } catch {
    // An iPhone has no full screen, and so no event of its own to refuse with.
    setTimeout(() => document.dispatchEvent(new Event("fullscreenerror")));
  }
}
