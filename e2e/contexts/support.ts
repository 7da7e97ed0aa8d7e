import { reply } from '@keelson/testkit';
import JSZip from 'jszip';

export const context = (fields = {}) => ({ kind: 'Context', name: 'docs', ...fields });

const url = (route, query) => `/v1/contexts/docs/${route}?${new URLSearchParams(query)}`;

/** The API of the context named `docs`. */
export const docsOf = (client) => ({
  url,
  send: (path, body, query = {}, type = 'text/plain') =>
    client.send('PUT', url('document', { path, ...query }), body, { 'content-type': type }),
  put: (path, body, query = {}) =>
    client.ok('PUT', url('document', { path, ...query }), body, { 'content-type': 'text/plain' }),
  read: (path, query = {}) => client.get(url('document', { path, ...query })),
  search: (query, more = {}) => client.get(url('search', { query, ...more })),
  found: async (query, more = {}) => (await client.get(url('search', { query, ...more }))).hits.map(({ path }) => path),
});

const TOPICS = [/refund|money back|reimburs/i, /parcel|ship|deliver/i, /password|sign in/i];

/** Texts on one topic point the same way. Each text counts as ten tokens, of a cent each. */
export function retrievalModel(platform, { size = 4, failing = () => false } = {}) {
  const { url: baseUrl, calls } = platform.world.serve(({ args: { input, documents } }) => {
    if (failing()) return reply({ status: 503, body: 'Overloaded' });
    const usage = { total_tokens: 10 * (input ?? documents).length };
    if (documents)
      return { usage, results: documents.map((text, index) => ({ index, relevance_score: -text.length })) };
    const vectorOf = (text) => Array.from({ length: size }, (_, axis) => (TOPICS[axis]?.test(text) ? 5 : 0.01));
    return { usage, data: input.map((text, index) => ({ index, embedding: vectorOf(text) })).toReversed() };
  });
  const price = { input: 10_000, output: 0 };
  return {
    calls,
    resource: { kind: 'Model', name: 'small', provider: 'openai-compatible', model: 's', baseUrl, price },
  };
}

export function pdfOf(...pages) {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...pages.flatMap((text, index) => {
      const drawing = `BT /F1 12 Tf 72 720 Td (${text}) Tj ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F1 3 0 R >> >> /Contents ${5 + 2 * index} 0 R >>`,
        `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`);
}

export function docxOf(heading, text) {
  const body = `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>${heading}</w:t></w:r></w:p><w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  return new JSZip().file('word/document.xml', xml).generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}
