import { onAbort } from '../../logic/helpers/signals';
import { Scheduler, type Reply, type Request, type SlicedSearch } from './Scheduler';

/** Runs searches in a worker or, where there can be none (`file://`, a sandbox), in slices on the page. */
export class SearchClient<Question, Answer> {
  private worker: Worker | undefined;
  private inPage: Scheduler<Question, Answer> | undefined;
  private readonly waiting = new Map<string, Request<Question> & { onAnswer: (answer: Answer) => void }>();
  private lastId = 0;

  constructor(
    private readonly startWorker: () => Worker,
    private readonly search: SlicedSearch<Question, Answer>,
    signal: AbortSignal,
  ) {
    onAbort(signal, () => {
      for (const topic of this.waiting.keys()) this.cancel(topic);
      this.worker?.terminate();
    });
  }

  /** Cancels the last question on the same topic. */
  ask(topic: string, question: Question, onAnswer: (answer: Answer) => void): void {
    const request = { id: ++this.lastId, topic, question };
    this.waiting.set(topic, { ...request, onAnswer });
    this.send(request);
  }

  cancel(topic: string): void {
    if (this.waiting.delete(topic)) this.send({ id: 0, topic });
  }

  private send(request: Request<Question>): void {
    try {
      if (this.inPage) this.inPage.take(request);
      else (this.worker ??= this.openWorker()).postMessage(request);
    } catch {
      this.moveToPage();
    }
  }

  private openWorker(): Worker {
    const worker = this.startWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.moveToPage();
    };
    return worker;
  }

  private moveToPage(): void {
    this.inPage ??= new Scheduler(this.search, (reply) => this.receive(reply));
    for (const request of this.waiting.values()) this.inPage.take(request);
  }

  private receive({ id, answer }: Reply<Answer>): void {
    const request = [...this.waiting.values()].find((each) => each.id === id);
    if (!request) return;
    this.waiting.delete(request.topic);
    request.onAnswer(answer);
  }
}
