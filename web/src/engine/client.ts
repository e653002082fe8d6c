/** Calls into the C++ library, which runs in workers so that input never waits for it. */
import packedEngine from "built/engine.wasm.gz";
import workerSource from "built/worker.txt";
import type { Reply } from "./instance";
import type { Request } from "./worker";

/** A call that the engine refused. The message is worded for the user. */
export class Refusal extends Error {}

async function compile(): Promise<WebAssembly.Module> {
  try {
    const bytes = new Blob([packedEngine]).stream().pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  } catch (cause) {
    throw new Error("this browser is too old, or has WebAssembly switched off", { cause });
  }
}

const compiled = compile();
const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** A worker that runs calls in the order they were made. */
class Lane {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private settle: ((reply: Reply) => void) | undefined;

  /** `wanted` is asked when the call's turn comes. */
  async call(call: string, args: unknown, wanted = () => true): Promise<Reply> {
    const turn = this.queue.then(async () => {
      const module = await compiled;
      return wanted() ? this.send({ module, call, args }) : { error: "dropped" };
    });
    this.queue = turn;
    return turn;
  }

  /** Stops the call that is running, if there is one. */
  interrupt(): void {
    if (!this.settle) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.finish({ error: "interrupted" });
  }

  private send(request: Request): Promise<Reply> {
    const worker = (this.worker ??= new Worker(workerUrl));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker === this.worker) this.finish(data);
    };
    worker.onerror = () => {
      this.worker = undefined;
      this.finish({ error: "the browser did not let the engine run" });
    };
    worker.postMessage(request);
    return new Promise((resolve) => (this.settle = resolve));
  }

  private finish(reply: Reply): void {
    this.settle?.(reply);
    this.settle = undefined;
  }
}

function resultOf(reply: Reply): unknown {
  if ("error" in reply) throw new Refusal(reply.error);
  return reply.result;
}

const quickLane = new Lane();

/** For calls that take a moment, such as a move. All are answered, in order. */
export async function call<Result>(name: string, args: object): Promise<Result> {
  return resultOf(await quickLane.call(name, args)) as Result;
}

/** Most searches end sooner than a new worker could start, so a stale one gets this long. */
const GRACE_MS = 60;

/** For calls that may take long, of which only the latest matters. It has a worker to itself. */
export class Search {
  private readonly lane = new Lane();
  private latest = 0;
  private timer: number | undefined;

  /** Gives undefined if `run` or `cancel` is called again before the answer comes. */
  async run<Result>(name: string, args: object): Promise<Result | undefined> {
    this.cancel();
    const ticket = this.latest;
    const current = () => ticket === this.latest;
    const reply = await this.lane.call(name, args, () => {
      if (current()) this.stopTimer();
      return current();
    });
    return current() ? (resultOf(reply) as Result) : undefined;
  }

  cancel(): void {
    this.latest++;
    this.timer ??= window.setTimeout(() => {
      this.stopTimer();
      this.lane.interrupt();
    }, GRACE_MS);
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
