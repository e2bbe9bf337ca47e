// Always resolves: a failure is an object with an `error` that can be shown.
export async function post(url, body) {
  try {
    const response = await fetch(url, { method: "POST", body });
    return await response.json();
  } catch {
    return { error: "The server cannot be reached. Try again in a moment." };
  }
}

export function list(element, lines) {
  element.replaceChildren(...lines.map((line) => Object.assign(document.createElement("li"), { textContent: line })));
  element.hidden = lines.length === 0;
}
