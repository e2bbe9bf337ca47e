// Names and words in Hebrew or Arabic arrive inside plain English sentences, where they would pull the numbers
// and signs beside them out of order. So each stretch of them is set between Unicode's isolating marks.

const LETTER = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]";
const ANY = new RegExp(LETTER, "u");
const STRETCH = new RegExp(`${LETTER}(?:[\\p{M}\\p{Cf} ,'"’-]*${LETTER})*`, "gu");
const SENTENCE = new RegExp(`${LETTER}(?:.*(?:${LETTER}|\\d))?[.!?…)]*`, "gu");
const OTHER_LETTER = new RegExp(`(?!${LETTER})\\p{L}`, "u");

/** Text that was copied from the page brings the marks along, and the server refuses them. */
export const unmarked = (text) => text.replace(/[\u2067\u2069]/g, "");

export const isolated = (text) => unmarked(text).replace(OTHER_LETTER.test(text) ? STRETCH : SENTENCE, "\u2067$&\u2069");

export function isolateWithin(root) {
  if (!ANY.test(root.textContent)) return root;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (ANY.test(text.data) && !text.parentElement?.closest("textarea, bdi")) text.data = isolated(text.data);
  }
  return root;
}
