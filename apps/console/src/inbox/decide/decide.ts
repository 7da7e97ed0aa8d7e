import type { Keelson, Schemas, Wait } from '@keelson/sdk';

export interface DecideProps {
  wait: Wait;
  onAnswered: (wait: Wait) => void;
}

type Decision = Omit<Schemas['DecisionRequest'], 'fingerprint'>;

/** Decides the call as it is in `seen`. If it has been edited since, the API refuses. */
export const decide = ({ approvals }: Keelson, seen: Wait, { comment, ...decision }: Decision): Promise<Wait> =>
  approvals.decide(seen.id, { ...decision, comment: comment || undefined, fingerprint: seen.fingerprint ?? undefined });
