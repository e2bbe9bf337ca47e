// Tells a player that it is their turn, even when they are looking at another tab.

const icon = document.querySelector("link[rel=icon]");
let audio;

// Browsers allow sound only after a touch. An iPhone counts only its end, and stops the sound again when it sleeps.
for (const type of ["touchend", "click", "keydown"]) {
  addEventListener(type, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

export function signal(needed, newly) {
  document.title = needed ? "● Your move · Facedown" : "Facedown";
  const href = needed ? "/static/icon-turn.svg" : "/static/icon.svg";
  if (icon.getAttribute("href") !== href) icon.href = href;
  if (newly && audio && (document.hidden || !document.hasFocus())) chime();
}

function chime() {
  navigator.vibrate?.(120);
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.setValueAtTime(660, now);
  tone.frequency.setValueAtTime(880, now + 0.12);
  volume.gain.setValueAtTime(0.12, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.45);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.45);
}
