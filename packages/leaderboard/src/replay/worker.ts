// Its first message says that it is ready, and each later one answers a job. Anything thrown ends it.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { loadCores } from './load';
import type { Job, Versions } from './messages';
import { runJob } from './run-job';

const port = parentPort as MessagePort;
const cores = await loadCores(workerData);
port.on('message', (job: Job) => port.postMessage(runJob(cores, job)));
port.postMessage(Object.fromEntries([...cores].map(([name, core]) => [name, core.VERSION])) satisfies Versions);
