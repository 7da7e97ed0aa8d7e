import { messageOf, parseOutsideJson, Problem, stringifyJson } from '@keelson/contracts';
import { decodeUpload } from './decode.ts';

export interface Conversion {
  format: 'pdf' | 'docx' | 'html' | 'json';
  bytes: Uint8Array;
  mediaType: string;
}

async function markdownOf(html: string): Promise<string> {
  const { NodeHtmlMarkdown } = await import('node-html-markdown');
  // An escape would come between a search and a name such as order_id.
  const options = { globalEscape: [/(?!)/g, ''] as [RegExp, string], useInlineLinks: true };
  return NodeHtmlMarkdown.translate(html.replace(/<!doctype[^>]*>/i, ''), options);
}

/** A heading for each page, which citations then name. */
async function fromPdf(bytes: Buffer): Promise<string> {
  const { extractText } = await import('unpdf');
  const { text: pages } = await extractText(new Uint8Array(bytes));
  return pages.flatMap((page, index) => (page.trim() ? `# Page ${index + 1}\n\n${page}` : [])).join('\n\n');
}

async function fromDocx(buffer: Buffer): Promise<string> {
  const { default: mammoth } = await import('mammoth');
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
  return markdownOf((await mammoth.convertToHtml({ buffer }, { convertImage })).value);
}

const READERS: Record<Conversion['format'], (bytes: Buffer, mediaType: string) => Promise<string>> = {
  pdf: fromPdf,
  docx: fromDocx,
  html: async (bytes, mediaType) => markdownOf(await decodeUpload(bytes, mediaType, true)),
  json: async (bytes, mediaType) => stringifyJson(parseOutsideJson(await decodeUpload(bytes, mediaType)), 2),
};

export async function convert({ format, bytes, mediaType }: Conversion): Promise<string> {
  try {
    return await READERS[format](Buffer.from(bytes), mediaType);
  } catch (error) {
    if (error instanceof Problem) throw error;
    const reason = messageOf(error).slice(0, 300);
    throw new Problem('invalid_request', `The document cannot be read as ${format.toUpperCase()}: ${reason}`);
  }
}
