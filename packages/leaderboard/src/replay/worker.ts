// Its first message says that it is ready, and each later one answers a job. Anything thrown ends it.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { loadCores } from './load';
import type { Greeting, Job } from './messages';
import { runJob } from './run-job';
import { ownTimesFile } from './time-limit';

const port = parentPort as MessagePort;
const cores = await loadCores(workerData);
port.on('message', (job: Job) => port.postMessage(runJob(cores, job)));
const versions = Object.fromEntries([...cores].map(([name, core]) => [name, core.VERSION]));
port.postMessage({ versions, timesFile: ownTimesFile() } satisfies Greeting);
