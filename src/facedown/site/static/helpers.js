// Workers for long thought: bots, hints, odds and sheets. Each is a whole Python, so there are few.

const MOST = 2;
const PATIENCE = 1000; // Milliseconds that a job waits for a busy helper, before another is started.

const queue = [];
const idle = [];
let running = 0;
let starting = false;
let timer;

/** Gives the job's pickled result, or "late" or "lost". */
export function runJob(job, seconds) {
  return new Promise((finish) => {
    queue.push({ bytes: job.toJs(), seconds, finish });
    handOut();
  });
}

function handOut() {
  while (queue.length && idle.length) give(idle.pop(), queue.shift());
  if (!queue.length) timer = void clearTimeout(timer);
  else if (!starting && running < MOST) timer ??= setTimeout(start, running ? PATIENCE : 0);
}

function start() {
  const helper = new Worker(new URL("helper.js", import.meta.url), { type: "module" });
  [timer, starting] = [undefined, true];
  running++;
  helper.onerror = helper.onmessage = ({ data }) => {
    starting = false;
    if (data === "ready") return release(helper);
    if (running === 1) for (const job of queue.splice(0)) job.finish("lost");
    end(helper);
  };
}

function give(helper, { bytes, seconds, finish }) {
  const settle = (result) => {
    clearTimeout(limit);
    finish(result);
    (typeof result === "string" ? end : release)(helper);
  };
  const limit = setTimeout(settle, 1000 * seconds, "late");
  helper.onerror = helper.onmessage = ({ data }) => settle(data ?? "lost");
  helper.postMessage(bytes);
}

function release(helper) {
  idle.push(helper);
  handOut();
}

function end(helper) {
  helper.terminate();
  running--;
  handOut();
}
