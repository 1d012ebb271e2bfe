import type { Answer } from "../../../generated/engine";

/** What every control of a question is given. */
export interface Answering {
  /** The answer that is being changed. */
  previous?: Answer;
  onAnswer: (answer: Answer) => void;
}
