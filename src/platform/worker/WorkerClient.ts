import { onAbort } from '../../logic/helpers/signals';
import { Scheduler, type Reply, type Request, type SlicedTask } from './Scheduler';

const PATIENCE_MILLISECONDS = 2000;

/** Runs tasks in a worker or, while there is none (`file://`, a sandbox, a stalled download), in slices on the page. */
export class WorkerClient<Question, Answer> {
  private worker: Worker | undefined;
  private inPage: Scheduler<Question, Answer> | undefined;
  private readonly waiting = new Map<string, Request<Question> & { onAnswer: (answer: Answer) => void }>();
  private patience: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;

  constructor(
    private readonly startWorker: () => Worker,
    private readonly task: SlicedTask<Question, Answer>,
    signal: AbortSignal,
  ) {
    onAbort(signal, () => {
      for (const topic of this.waiting.keys()) this.cancel(topic);
      clearTimeout(this.patience);
      this.worker?.terminate();
    });
  }

  /** Cancels the last question on the same topic. `onAnswer` also hears each answer that the task yields. */
  ask(topic: string, question: Question, onAnswer: (answer: Answer) => void): void {
    const request = { id: ++this.lastId, topic, question };
    this.waiting.set(topic, { ...request, onAnswer });
    this.send(request);
  }

  cancel(topic: string): void {
    if (this.waiting.delete(topic)) this.send({ id: 0, topic });
  }

  /** A worker that is late gets every request too, so that it can take over. */
  private send(request: Request<Question>): void {
    this.inPage?.take(request);
    try {
      (this.worker ??= this.openWorker()).postMessage(request);
    } catch {
      this.moveToPage();
    }
  }

  private openWorker(): Worker {
    const worker = this.startWorker();
    this.patience = setTimeout(() => this.moveToPage(), PATIENCE_MILLISECONDS);
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer> | 'started'>) =>
      data === 'started' ? this.moveToWorker() : this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.moveToPage();
    };
    return worker;
  }

  private moveToPage(): void {
    if (this.inPage) return;
    this.inPage = new Scheduler(this.task, (reply) => this.receive(reply));
    for (const request of this.waiting.values()) this.inPage.take(request);
  }

  private moveToWorker(): void {
    clearTimeout(this.patience);
    for (const topic of this.waiting.keys()) this.inPage?.take({ id: 0, topic });
    this.inPage = undefined;
  }

  private receive({ id, answer, isInterim }: Reply<Answer>): void {
    const request = [...this.waiting.values()].find((each) => each.id === id);
    if (!request) return;
    // The other of the two may be at work on it still.
    if (!isInterim) this.cancel(request.topic);
    request.onAnswer(answer);
  }
}
