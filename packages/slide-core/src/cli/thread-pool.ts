import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { type MessagePort, parentPort, Worker, workerData } from 'node:worker_threads';
import { generate } from '../generator/generate';
import { fillOrder } from '../pack/search';

const TASKS = { generate, fillOrder };

type Task = keyof typeof TASKS;
type Input<T extends Task> = Parameters<(typeof TASKS)[T]>[0];
type Output<T extends Task> = ReturnType<(typeof TASKS)[T]>;
/** It may give nothing for a job that must wait for earlier outputs to be read, but never for the next one due. */
type InputOf<T extends Task> = (job: number) => Input<T> | undefined;

/** How far each thread may run ahead of a slow job. */
const JOBS_AHEAD = 32;

const run = <T extends Task>(task: T, input: Input<T>): Output<T> => TASKS[task](input as never) as Output<T>;

/** What the program does in a worker thread. */
export function serveJobs(): void {
  const port = parentPort as MessagePort;
  port.on('message', (input: Input<Task>) => port.postMessage(run(workerData as Task, input)));
}

async function* onThreads<T extends Task>(task: T, inputOf: InputOf<T>, threads: number): AsyncGenerator<Output<T>> {
  const workers = Array.from({ length: threads }, () => new Worker(process.argv[1], { workerData: task }));
  const idle = [...workers];
  const outputs: Promise<Output<T>>[] = [];
  let started = 0;
  const startJobs = (): void => {
    while (idle.length && outputs.length < threads * JOBS_AHEAD) {
      const input = inputOf(started);
      if (input === undefined) return;
      started++;
      const worker = idle.pop() as Worker;
      worker.postMessage(input);
      const output = once(worker, 'message').then(([value]) => {
        idle.push(worker);
        startJobs();
        return value;
      });
      // A failure is thrown when its turn comes, not before.
      output.catch(() => {});
      outputs.push(output);
    }
  };
  try {
    for (;;) {
      startJobs();
      yield await (outputs.shift() as Promise<Output<T>>);
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** The outputs of jobs 0, 1, 2 and on, in that order whichever threads ran them, until the reader stops. */
export async function* inOrder<T extends Task>(
  task: T,
  inputOf: InputOf<T>,
  threads: number,
): AsyncGenerator<Output<T>> {
  if (threads > 1) return yield* onThreads(task, inputOf, threads);
  for (let job = 0; ; job++) {
    yield run(task, inputOf(job) as Input<T>);
    // Lets a closed pipe, as after `head`, end the run.
    await setImmediate();
  }
}
