type Slices<Answer> = Iterator<void, Answer> | Iterator<Answer | undefined, Answer>;

/** A task, such as a search, that yields between short slices of work. It may yield its answer so far. */
export type SlicedTask<Question, Answer> = (question: Question) => Slices<Answer>;

/** A request replaces the last one on its topic. One without a question only cancels. */
export interface Request<Question> {
  id: number;
  topic: string;
  question?: Question | undefined;
}

export interface Reply<Answer> {
  id: number;
  answer: Answer;
  /** A better answer will follow. */
  isInterim?: true;
}

/** Runs tasks slice by slice, the newest first, so that it can hear of a cancellation between two slices. */
export class Scheduler<Question, Answer> {
  private jobs: { id: number; topic: string; slices: Slices<Answer> }[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly task: SlicedTask<Question, Answer>,
    private readonly reply: (reply: Reply<Answer>) => void,
  ) {}

  take({ id, topic, question }: Request<Question>): void {
    this.jobs = this.jobs.filter((job) => job.topic !== topic);
    if (question !== undefined) this.jobs.push({ id, topic, slices: this.task(question) });
    this.planSlice();
  }

  private planSlice(): void {
    clearTimeout(this.timer);
    const job = this.jobs.at(-1);
    if (!job) return;
    this.timer = setTimeout(() => {
      const slice = job.slices.next();
      if (slice.done) this.jobs.pop();
      this.planSlice();
      if (slice.done) this.reply({ id: job.id, answer: slice.value });
      else if (slice.value !== undefined) this.reply({ id: job.id, answer: slice.value, isInterim: true });
    });
  }
}

/** The whole of a worker's script. */
export function serve<Question, Answer>(task: SlicedTask<Question, Answer>): void {
  const scheduler = new Scheduler(task, (reply) => postMessage(reply));
  addEventListener('message', ({ data }: MessageEvent<Request<Question>>) => scheduler.take(data));
  postMessage('started');
}
