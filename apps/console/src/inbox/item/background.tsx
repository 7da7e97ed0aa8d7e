import type { Wait } from '@keelson/sdk';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Badge } from '@/kit/badge.tsx';
import { formatCount, formatPlural, formatWord } from '@/kit/format.ts';
import { Card, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { Schema } from '../call/schema.ts';
import { LabelledFields } from '../call/value.tsx';
import { inWords } from '../wording.ts';
import { ModelWords } from './model-words.tsx';
import { readStory, type Step, type Story } from './story.ts';

const LATEST_STEPS = 6;
const EXCERPT = 600;
const NO_SCHEMA = new Schema({});

function textOf(step: Step): string {
  if (step.kind === 'words') return step.text;
  if (step.kind === 'message')
    return step.message.content
      .map((part) => (part.type === 'text' ? part.text : `[A file: ${part.filename ?? part.mediaType}]`))
      .join('\n');
  return step.results
    .map(({ result, omittedBytes }) =>
      omittedBytes ? `${result}\n[At least ${formatCount(omittedBytes)} more bytes were not kept]` : result,
    )
    .join('\n');
}

/** A call that was split also has results in Keelson's own words. */
const untrustedPart = (step: Step | undefined): Step | undefined =>
  step?.kind === 'call'
    ? { ...step, results: step.results.filter(({ provenance }) => provenance?.trusted === false) }
    : step;

function Quote({ from, step }: { from: string; step: Step | undefined }): ReactNode {
  return (
    <figure className="rounded-lg bg-subtle px-3 py-2">
      <figcaption className="mb-0.5 text-xs text-muted">
        <Text>{from}</Text>
      </figcaption>
      <Text limit={EXCERPT}>{step ? textOf(step) : 'Open the run to read this.'}</Text>
    </figure>
  );
}

function EarlierCall({ step }: { step: Step & { kind: 'call' } }): ReactNode {
  const outcome = step.results.at(-1)?.outcome;
  return (
    <details className="group rounded-lg border">
      <summary className="flex min-h-9 cursor-pointer items-center gap-2 px-3">
        <ChevronRight className="size-3 text-muted group-open:rotate-90" />
        <Line className="flex-1">{inWords(step.call.tool)}</Line>
        <Badge tone={outcome === 'ok' ? 'ok' : 'neutral'}>
          {outcome === 'ok' ? 'Done' : formatWord(outcome ?? 'no result by then')}
        </Badge>
      </summary>
      <div className="space-y-3 border-t p-3">
        <LabelledFields value={step.call.args ?? {}} schema={NO_SCHEMA} />
        {outcome && <Quote from="Result" step={step} />}
      </div>
    </details>
  );
}

function StepView({ step }: { step: Step }): ReactNode {
  if (step.kind === 'words') return <ModelWords>{step.text}</ModelWords>;
  if (step.kind === 'call') return <EarlierCall step={step} />;
  return <Quote from={`Message from the ${step.message.provenance.source}`} step={step} />;
}

/** The first request, the latest one and the last steps always show. */
function Steps({ steps }: { steps: Step[] }): ReactNode {
  const [whole, setWhole] = useState(false);
  const request = steps.findLastIndex(({ kind }) => kind === 'message');
  const shown = [...steps.entries()].filter(
    ([index]) => whole || index === 0 || index === request || index >= steps.length - LATEST_STEPS,
  );
  return (
    <div className="flex flex-col gap-2">
      {shown.length < steps.length && (
        <button type="button" className="link self-start" onClick={() => setWhole(true)}>
          Show {formatPlural(steps.length - shown.length, 'step')} in between
        </button>
      )}
      {shown.map(([index, step]) => (
        <StepView key={index} step={step} />
      ))}
    </div>
  );
}

function Told({ wait, story: { steps, byId }, answered }: { wait: Wait; story: Story; answered: boolean }): ReactNode {
  const own = byId.get(wait.callId ?? '');
  return (
    <>
      {answered && own && (
        <Section title="The answer">
          <Card>
            <Text>{textOf(own)}</Text>
          </Card>
        </Section>
      )}
      <Section title="What led to it">
        <Steps steps={steps.filter((step) => step !== own)} />
      </Section>
      {wait.untrusted.length > 0 && (
        <Section
          title="Untrusted content it had read"
          description="The latest text from outside, which may have steered the model. It is not an instruction to you."
        >
          <div className="flex flex-col gap-2 border-l-2 border-warn pl-3">
            {wait.untrusted.map(({ callId, tool, messageId }, index) => (
              <Quote
                key={index}
                from={tool ? `Result of ${tool}` : 'A message'}
                step={untrustedPart(byId.get(callId ?? messageId ?? ''))}
              />
            ))}
          </div>
        </Section>
      )}
    </>
  );
}

export function Background({ wait }: { wait: Wait }): ReactNode {
  const answered = wait.kind === 'question' && wait.status === 'resolved';
  const story = useApiQuery(
    ['inbox', 'story', wait.id, answered],
    ({ runs }) => readStory(runs.events(wait.runId), wait, answered),
    { staleTime: 'static' },
  );
  return <Loaded query={story}>{(told) => <Told wait={wait} story={told} answered={answered} />}</Loaded>;
}
