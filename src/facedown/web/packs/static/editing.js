// What both editors do, the pack's and the grid: keep unsaved work, check it, take a step back, and save.

import { replaceWith } from "/static/navigation.js";
import { list, post } from "./request.js";
import { forget, keep, recover } from "./unsaved.js";

const $ = (id) => document.getElementById(id);
export const count = (number, word) => `${number.toLocaleString("en")} ${word}${number === 1 ? "" : "s"}`;

/** A subclass has `draft()` and `show(draft)` for what is typed, and `mark(verdict)` for what the server says of it. */
export class Editing {
  form = $("editor");
  saved = JSON.parse(this.form.dataset.draft);
  after = Number(this.form.dataset.latest); // The latest version whose changes the draft has taken into account.
  unsaved = false;
  edits = 0;

  begin() {
    $("undo").addEventListener("click", () => this.undo());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    // Another tab may have taken over this one's copy.
    addEventListener("pagehide", () => this.unsaved && keep(this.work()));
    this.show(structuredClone(this.saved));
    this.bringBack(recover("isLatest" in this.form.dataset));
    this.check();
  }

  bringBack(left) {
    if (!left) return;
    const untouched = JSON.stringify(this.draft());
    this.before = this.work();
    this.show(left);
    this.unsaved = JSON.stringify(this.draft()) !== untouched;
    if (!this.unsaved) return forget();
    this.after = left.after ?? this.after;
    this.offerUndo("Your unsaved changes are back.", "Discard them");
  }

  work() {
    return structuredClone({ ...this.draft(), after: this.after });
  }

  typed() {
    $("undo-offer").hidden = true; // It would take this typing back too.
    this.changed();
  }

  changed() {
    this.edits += 1;
    this.unsaved = true;
    keep(this.work());
    clearTimeout(this.checking);
    this.checking = setTimeout(() => this.check(), 400);
  }

  judge() {
    return post(this.form.dataset.check, JSON.stringify(this.draft()));
  }

  async check() {
    const asked = this.edits;
    const verdict = await this.judge();
    if (asked === this.edits) this.report(verdict);
  }

  report(verdict) {
    const { error, problems = [], warnings = [] } = verdict;
    const summary = this.mark(verdict);
    list($("warnings"), warnings);
    summary.push(problems.length && count(problems.length, "problem"), warnings.length && count(warnings.length, "warning"));
    $("verdict").textContent = error ?? summary.filter(Boolean).map((part) => part.replace(" ", "\xa0")).join(" · ");
  }

  /** Does something that takes away what was typed, and offers to take it back. */
  undoable(message, action) {
    this.before = this.work();
    action();
    this.offerUndo(message, "Undo");
    this.changed();
  }

  offerUndo(message, label) {
    $("undo-message").textContent = message;
    $("undo").textContent = label;
    $("undo-offer").hidden = false;
  }

  undo() {
    this.show(this.before);
    this.after = this.before.after;
    $("save-notice").hidden = true;
    this.typed();
  }

  save() {
    return post(`${this.form.dataset.save}&after=${this.after}`, JSON.stringify(this.draft()));
  }

  /** `next` gives the address to go on to, from the saved pack's. */
  async submit(next = (pack) => `/packs/${pack}`) {
    if ($("save").disabled) return;
    clearTimeout(this.checking);
    const asked = ++this.edits;
    $("save").disabled = true;
    const reply = await this.save();
    $("save").disabled = false;
    if (asked !== this.edits) {
      // What was typed while the answer was on its way is in neither the saved pack nor a merged one.
      if (reply.id) this.carryOn(reply);
      else this.tell("Nothing is saved yet. Save again when you have finished typing.");
    } else if (reply.id) {
      this.unsaved = false;
      forget();
      replaceWith(next(reply.id));
    } else if (reply.draft) {
      this.showMerged(reply);
    } else {
      this.report(reply);
      this.goToMistake();
    }
  }

  goToMistake() {
    this.form.querySelector("[aria-invalid]")?.focus();
  }

  carryOn({ id, version }) {
    this.after = version;
    this.form.dataset.save = this.form.dataset.save.replace(/[^/]+\/save.*/, `${id}/save?version=${version}`);
    keep(this.work());
    this.tell(`Version ${version} is saved, without what you have typed since. Save again to add that.`);
  }

  showMerged({ error, draft, notes, latest }) {
    this.undoable("This page has both edits.", () => {
      this.show(draft);
      this.after = latest;
    });
    this.tell(`${error} Its changes are here with yours, which are not saved yet. Look it over, then save again.`, notes);
  }

  tell(message, notes = []) {
    $("save-notice").querySelector("p").textContent = message;
    list($("save-notice").querySelector("ul"), notes);
    $("save-notice").hidden = false;
    $("save-notice").scrollIntoView({ block: "nearest" });
  }
}
