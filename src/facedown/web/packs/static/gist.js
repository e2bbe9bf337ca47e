// A line that says what a closed fold holds.

export function gist(spots) {
  return spots.map(inBrief).filter(Boolean).join(" · ");
}

function inBrief(spot) {
  const { kind, label, choices, name } = spot.outline;
  if (spot.value == null) return "";
  if (name === "rules" && spot.parent === spot.root) return changedRules(spot);
  if (kind === "list" && !spot.value.length) return spot.parent === spot.root ? "None yet" : "";
  if (kind === "list") return spot.parts.slice(0, 12).map(entryInBrief).join(", ");
  if (kind === "row") return spot.parts.map(entryInBrief).join(", ");
  if (kind === "group") return gist(spot.parts);
  if (kind === "number") return `${spot.word(label)} ${spot.value}`;
  if (kind === "flag") return spot.value ? spot.word(label) : "";
  if (kind === "choice") return spot.word(choices.find(({ value }) => value === spot.value)?.label ?? spot.value);
  return ["text", "notes", "reference"].includes(kind) ? spot.value.slice(0, 80) : "";
}

const entryInBrief = (entry) => (entry.outline.kind === "number" ? entry.value : inBrief(entry.naming ?? entry) || entry.outline.label);

function changedRules(rules) {
  const changed = rules.parts.filter(({ value, key }) => value !== rules.outline.blank[key]);
  return changed.length ? `Changed: ${changed.map(({ outline }) => rules.word(outline.label)).join(", ")}` : "As in the house rules";
}
