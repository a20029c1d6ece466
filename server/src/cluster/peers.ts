/** The servers that act as one, this one among them. */
export interface Peers {
  /** Of this server. Empty when it is alone. */
  readonly name: string;
  /**
   * Sets this server's answer to a topic, and gives the way to ask every server. Questions and
   * answers travel as JSON. A server that does not answer in time is left out; this one never is.
   */
  share<Question, Answer>(
    topic: string,
    answer: (question: Question) => Answer | Promise<Answer>,
  ): (question: Question) => Promise<Answer[]>;
}

export const ALONE: Peers = { name: "", share: (_topic, answer) => async (question) => [await answer(question)] };
