import { memo, type ComponentProps, type ReactNode } from 'react';
import renderMarkdown, { type Components, type ExtraProps, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { piecesOf, reveal } from './hidden-characters.ts';
import { Text } from './text.tsx';

type Element = NonNullable<ExtraProps['node']>;
type Child = Element['children'][number] | { type: 'raw'; value: string };

/** Parsing takes more than linear time on some texts. */
const LONGEST = 20_000;

const element = (tagName: string, value: string, className: string[] = []): Element => ({
  type: 'element',
  tagName,
  properties: { className },
  children: [{ type: 'text', value }],
});

/** After parsing, since an entity can stand for a hidden character. HTML becomes text here too. */
function markHidden(parent: { children: Child[] }): void {
  parent.children = parent.children.flatMap((child): Child[] => {
    if (child.type === 'element') markHidden(child);
    if (child.type !== 'text' && child.type !== 'raw') return [child];
    return piecesOf(child.value).map(({ text, hidden }) =>
      hidden ? element('span', text, ['hidden-character']) : { type: 'text', value: text },
    );
  });
}

/** A link's words may lie about where it leads, so the address is shown beside them. */
function OutsideLink({ href = '', children }: ComponentProps<'a'>): ReactNode {
  const address = children !== href && <span className="text-muted"> ({reveal(href)})</span>;
  const followable = /^(https?:\/\/|mailto:)/i.test(href);
  return (
    <>
      {followable ? (
        <a href={href} target="_blank" rel="noreferrer nofollow" className="link">
          {children}
        </a>
      ) : (
        children
      )}
      {href && address}
    </>
  );
}

/** The outline of the page is the console's own. */
const Heading = ({ children }: { children?: ReactNode }): ReactNode => <p className="font-semibold">{children}</p>;

const COMPONENTS: Components = {
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, Heading])),
  a: OutsideLink,
  img: ({ alt = '', src }) => (
    <Text className="text-muted">{`[Image not loaded: ${alt} ${typeof src === 'string' ? src : ''}]`}</Text>
  ),
  input: ({ checked }) => (checked ? '☑' : '☐'),
};

const OPTIONS: Options = {
  components: COMPONENTS,
  remarkPlugins: [remarkGfm],
  rehypePlugins: [() => markHidden],
  // A definition would show as nothing, which makes it a place to hide words.
  remarkRehypeOptions: {
    handlers: { definition: (_, { label, url, title }) => element('p', `[${label}]: ${url} ${title ?? ''}`) },
  },
};

function formatted(text: string): ReactNode {
  try {
    return text.length > LONGEST ? undefined : renderMarkdown({ ...OPTIONS, children: text });
  } catch {
    // Deep nesting overflows the parser's stack.
    return undefined;
  }
}

/** Prose from a model. HTML stays text and nothing is loaded. Where every character counts, use `Text`. */
export const Markdown = memo(function Markdown({ children }: { children: string }): ReactNode {
  return <div className="markdown">{formatted(children) ?? <Text limit={LONGEST}>{children}</Text>}</div>;
});
