// A press often puts a new button where the last one was. A double tap or a held key must not press that one too.

const DOUBLE_TAP_MILLISECONDS = 350;
const FINGER_PIXELS = 30;
const ACTS = "button[data-post], form[data-post] button, [data-panel], .menu > summary";

let byFinger = false;
let last = null;

function isRepeat(click) {
  if (!last || click.timeStamp - last.timeStamp > DOUBLE_TAP_MILLISECONDS) return false;
  // A mouse counts its own clicks. Not every phone does.
  if (!byFinger) return click.detail > 1;
  return Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < FINGER_PIXELS;
}

export function ignoreRepeats() {
  addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.target.matches(ACTS) && event.preventDefault(), true);
  addEventListener(
    "click",
    (click) => {
      if (isRepeat(click)) {
        click.preventDefault();
        click.stopPropagation();
      } else if (click.target.closest(ACTS)) last = click;
    },
    true,
  );
}
