export type Answerer<Question, Answer> = (question: Question) => Answer | Promise<Answer>;

/** The servers that act as one, this one among them. Questions and answers travel as JSON. */
export interface Peers {
  /** Of this server. Empty when it is alone. */
  readonly name: string;
  /**
   * Sets this server's answer to a topic, and gives the way to ask every server.
   * A server that does not answer in time is left out; this one never is.
   */
  share<Question, Answer>(topic: string, answer: Answerer<Question, Answer>): (question: Question) => Promise<Answer[]>;
}

/** Peers that can also be asked one at a time. */
export interface Switchboard extends Peers {
  /** Of this process: a server that restarts keeps its name, but not its id. */
  readonly id: string;
  /** Of the servers that can be asked now. */
  readonly count: number;
  /**
   * Sets this server's answer to a topic, and gives the way to ask one server. That gives nothing
   * if the server has gone for good, and throws OutOfTouch if it only does not answer.
   */
  offer<Question, Answer>(
    topic: string,
    answer: Answerer<Question, Answer>,
  ): (serverId: string, question: Question) => Promise<Answer | undefined>;
}

export const ALONE: Switchboard = {
  name: "",
  id: "alone",
  count: 1,
  share: (_topic, answer) => async (question) => [await answer(question)],
  offer: (_topic, answer) => async (_serverId, question) => answer(question),
};
