// The line of news beside the page.

const news = document.querySelector("#news");
const [words, button, progress] = news.children;

/** With no text, it goes away. `action` is a button's label and what it does. */
export function tell(text, action) {
  news.hidden = !text;
  words.textContent = text ?? "";
  progress.hidden = true;
  button.hidden = !action;
  [button.textContent, button.onclick] = action ?? [];
}

/** `share` is from 0 to 1, if it is known. */
export function showProgress(share) {
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}
